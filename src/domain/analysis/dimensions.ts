import type { Attribute, Dataset } from '../columnar/dataset.ts';
import { type Column, ColumnBuilder, MISSING } from '../columnar/sample-table.ts';
import { isoDate } from '../dates.ts';
import { STRATEGIES } from '../records.ts';
import { tierCuts, tierLabel, tierOfNumber } from '../risk/numeric-tiers.ts';
import type { Weights } from '../risk/scheme.ts';
import { sortedNumbers } from '../risk/weights.ts';
import { quarterOf } from '../samples/derived.ts';

/** Something to group samples by. */
export interface Dimension extends Column {
  name: string;
  overTime?: true;
}

/** A numeric attribute with more values than this is grouped by tier. */
const MAX_PLAIN_NUMBERS = 20;

const LONGEST_MONTH = 31;

/** From a date to the name of its period. */
const PERIODS = {
  month: (date: string) => date.slice(0, 7),
  quarter: (date: string) => `${date.slice(0, 4)}-${quarterOf(date)}`,
  year: (date: string) => date.slice(0, 4),
};

export const isPeriod = (name: string): name is keyof typeof PERIODS => Object.hasOwn(PERIODS, name);

export const isOverTime = (dimension: Dimension | 'analyte' | undefined): dimension is Dimension =>
  typeof dimension === 'object' && dimension.overTime === true;

/** A sample whose date is only a year is in no month or quarter, and is put under its year. */
export function byPeriod({ table }: Dataset, name: keyof typeof PERIODS): Dimension {
  const periods = new ColumnBuilder(table.count);
  let [previous, period] = [Number.NaN, ''];
  for (const [row, day] of table.samples.day.entries()) {
    if (day !== previous) [previous, period] = [day, PERIODS[name](isoDate(day))];
    periods.set(row, table.samples.lastDay[row]! - day > LONGEST_MONTH ? period.slice(0, 4) : period);
  }
  return { name, ...periods.column, overTime: true };
}

export function byStrategy({ table }: Dataset): Dimension {
  return { name: 'strategy', values: [...STRATEGIES], codes: Int32Array.from(table.samples.strategy) };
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
