import type { Attribute, Dataset } from '../columnar/dataset.ts';
import { type Column, ColumnBuilder, MISSING } from '../columnar/sample-table.ts';
import { isoDate } from '../dates.ts';
import { tierCuts, tierLabel, tierOfNumber } from '../risk/numeric-tiers.ts';
import type { Weights } from '../risk/scheme.ts';
import { sortedNumbers } from '../risk/weights.ts';

/** Something to group by. Its codes are for each result and then each test if `perResult`, and otherwise for each sample. */
export interface Dimension extends Column {
  name: string;
  perResult?: boolean;
}

/** A numeric attribute with more values than this is grouped by tier. */
const MAX_PLAIN_NUMBERS = 20;

export function byAnalyte({ analytes }: Dataset): Dimension {
  const codes = new Int32Array(analytes.codes.length + analytes.ofTests.length);
  codes.set(analytes.codes);
  codes.set(analytes.ofTests, analytes.codes.length);
  return { name: 'analyte', values: analytes.values, codes, perResult: true };
}

export function byMonth({ table }: Dataset): Dimension {
  const months = new ColumnBuilder(table.count);
  let [lastDay, month] = [Number.NaN, ''];
  for (const [row, day] of table.samples.day.entries()) {
    if (day !== lastDay) [lastDay, month] = [day, isoDate(day).slice(0, 7)];
    months.set(row, month);
  }
  return { name: 'month', ...months.column };
}

export function isTiered({ type, values }: Attribute): boolean {
  return type === 'number' && values.length > MAX_PLAIN_NUMBERS;
}

/** A tiered attribute's cuts: the generation's if it has them, or else new ones from the data. */
export function cutsOf(attribute: Attribute, weights: Weights | null): number[] {
  const learned = weights?.attributes.find(({ key, type }) => key === attribute.key && type === 'number');
  return learned?.cuts ?? tierCuts(sortedNumbers(attribute));
}

export function byAttribute(name: string, attribute: Attribute, weights: Weights | null): Dimension {
  const { values, codes } = attribute;
  if (!isTiered(attribute)) return { name, values, codes };
  const cuts = cutsOf(attribute, weights);
  const tiers = values.map((value) => (typeof value === 'number' ? tierOfNumber(value, cuts) : MISSING));
  return {
    name,
    values: Array.from({ length: cuts.length + 1 }, (_, tier) => tierLabel(tier, cuts)),
    codes: codes.map((code) => (code === MISSING ? MISSING : tiers[code]!)),
  };
}
