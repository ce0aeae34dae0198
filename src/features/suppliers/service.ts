import { requireAttribute, rowFilter, valueKeyOf } from '../../core/views/filters.ts';
import { keptWithView } from '../../core/views/selection.ts';
import type { View } from '../../core/views/views.ts';
import { byPeriod } from '../../domain/analysis/dimensions.ts';
import { frameOf } from '../../domain/analysis/frame.ts';
import { analyse } from '../../domain/analysis/segments.ts';
import { againstExpected, expectedRates, rateSuppliers } from '../../domain/analysis/suppliers.ts';
import type { Attribute } from '../../domain/columnar/dataset.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { notFound } from '../../platform/problem.ts';
import type { SupplierQuery } from './schemas.ts';

export function supplierAttribute({ dataset, rules }: View, { attribute }: SupplierQuery): Attribute {
  const named = dataset.attributes.filter(({ keys }) => keys.length > 0);
  const name = attribute ?? rules.attributes.playing(named, 'producer')[0]?.name;
  if (name === undefined && dataset.table.count > 0) throw invalidAt('/attribute', say('no-supplier-attribute'));
  return requireAttribute(dataset, name ?? 'producer', '/attribute');
}

export const suppliersOf = keptWithView((view, query: SupplierQuery) => {
  const [frame, include] = [frameOf(view), rowFilter(view, query)];
  return rateSuppliers(frame, expectedRates(frame, include), supplierAttribute(view, query), include);
});

const mostFailuresFirst = (a: { failures: number; samples: number }, b: typeof a) =>
  b.failures - a.failures || b.samples - a.samples;

export function describeSupplier(view: View, query: SupplierQuery, name: string) {
  const attribute = supplierAttribute(view, query);
  const code = attribute.keys.indexOf(valueKeyOf(view, attribute, name));
  const figures =
    code >= 0 && suppliersOf(view, query).find(({ supplier }) => supplier === String(attribute.values[code]));
  if (!figures) throw notFound(say('no-supplier', { name }));

  const [frame, include] = [frameOf(view), rowFilter(view, query)];
  const isOwn = (row: number) => attribute.codes[row] === code && include(row);
  const rates = expectedRates(frame, include);
  const [food] = frame.foods;
  const foods = food ? againstExpected(frame, rates, food, isOwn).sort(mostFailuresFirst) : [];
  const quarters = againstExpected(frame, rates, byPeriod(view.dataset, 'quarter'), isOwn);
  const hazards = analyse(frame, null, { by: ['analyte'], include: isOwn }).filter(({ failures }) => failures > 0);
  return {
    attribute: attribute.name,
    ...figures,
    foodAttribute: food?.name ?? null,
    quarters: quarters.map(({ value, ...counts }) => ({ quarter: String(value), ...counts })),
    foods: foods.map(({ value, ...counts }) => ({ food: value === null ? null : String(value), ...counts })),
    hazards: hazards
      .sort(mostFailuresFirst)
      .map(({ segment, failures, maxExceedance }) => ({ analyte: String(segment.analyte), failures, maxExceedance })),
  };
}
