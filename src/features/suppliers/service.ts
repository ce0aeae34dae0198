import { analysisOf } from '../../core/views/analyses.ts';
import { requireAttribute, rowFilter } from '../../core/views/filters.ts';
import type { View } from '../../core/views/views.ts';
import { byPeriod } from '../../domain/analysis/dimensions.ts';
import { frameOf } from '../../domain/analysis/frame.ts';
import { analyse } from '../../domain/analysis/segments.ts';
import { againstExpected, expectedRates, rateSuppliers } from '../../domain/analysis/suppliers.ts';
import type { Attribute } from '../../domain/columnar/dataset.ts';
import { valueKeyOf } from '../../domain/columnar/dataset.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { notFound } from '../../platform/problem.ts';
import type { Threads } from '../../platform/threads.ts';
import type { SupplierQuery } from './schemas.ts';

export function supplierAttribute({ dataset, rules }: View, { attribute }: SupplierQuery): Attribute {
  const named = dataset.attributes.filter(({ keys }) => keys.length > 0);
  const name = attribute ?? rules.attributes.playing(named, 'producer')[0]?.name;
  if (name === undefined && dataset.table.count > 0) throw invalidAt('/attribute', say('no-supplier-attribute'));
  return requireAttribute(dataset, name ?? 'producer', '/attribute');
}

export function listSuppliers(view: View, query: SupplierQuery) {
  const [frame, include] = [frameOf(view), rowFilter(view, query)];
  return rateSuppliers(frame, expectedRates(frame, include), supplierAttribute(view, query), include);
}

export const suppliersOf = analysisOf(import.meta.url, listSuppliers);

const mostFailuresFirst = (a: { failures: number; samples: number }, b: typeof a) =>
  b.failures - a.failures || b.samples - a.samples;

export function breakDown(view: View, { query, code }: { query: SupplierQuery; code: number }) {
  const attribute = supplierAttribute(view, query);
  const [frame, include] = [frameOf(view), rowFilter(view, query)];
  const isOwn = (row: number) => attribute.codes[row] === code && include(row);
  const rates = expectedRates(frame, include);
  const [food] = frame.foods;
  const foods = food ? againstExpected(frame, rates, food, isOwn).sort(mostFailuresFirst) : [];
  const quarters = againstExpected(frame, rates, byPeriod(view.dataset, 'quarter'), isOwn);
  const hazards = analyse(frame, null, { by: ['analyte'], include: isOwn }).filter(({ failures }) => failures > 0);
  return {
    foodAttribute: food?.name ?? null,
    quarters: quarters.map(({ value, ...counts }) => ({ quarter: String(value), ...counts })),
    foods: foods.map(({ value, ...counts }) => ({ food: value === null ? null : String(value), ...counts })),
    hazards: hazards
      .sort(mostFailuresFirst)
      .map(({ segment, failures, maxExceedance }) => ({ analyte: String(segment.analyte), failures, maxExceedance })),
  };
}

const breakdownOf = analysisOf(import.meta.url, breakDown);

export async function describeSupplier(threads: Threads, view: View, query: SupplierQuery, name: string) {
  const attribute = supplierAttribute(view, query);
  const code = attribute.keys.indexOf(valueKeyOf(view.rules, attribute, name));
  const suppliers = code >= 0 ? await suppliersOf(threads, view, query) : [];
  const figures = suppliers.find(({ supplier }) => supplier === String(attribute.values[code]));
  if (!figures) throw notFound(say('no-supplier', { name }));
  return { attribute: attribute.name, ...figures, ...(await breakdownOf(threads, view, { query, code })) };
}
