// When a limit changes, earlier samples are judged again by the new one, so that a chart compares like with like.
import { firstIndex } from '../../../numeric/statistics.ts';
import type { LimitHistory } from '../../limit-history/history.ts';
import { pairOf } from '../../limit-history/sightings.ts';
import { MEASURES, type Measure, underLimitsOf } from './measures.ts';
import type { Watch } from './watch.ts';

export interface Restatement {
  /** The first place from the day of the change on. */
  place: number;
  /** The earlier samples that it alters. */
  rows: Int32Array;
  before: Measure;
  after: Measure;
  /** What they measure before and after, for a fingerprint. */
  values: string[];
}

export function restatementsOf({ trend, dataset, rows, days }: Watch, limits: LimitHistory): Restatement[] {
  const { table, analytes } = dataset;
  const rowsOf = new Map(limits.changes.map(({ food, analyte }) => [pairOf(dataset, food, analyte), [] as number[]]));
  for (const row of rowsOf.size > 0 ? rows : []) {
    for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
      rowsOf.get(pairOf(dataset, limits.foodOf(row), analytes.codes[result]!))?.push(row);
    }
  }
  const byDay = new Map<number, Set<number>>();
  for (const { food, analyte, day } of limits.changes) {
    const earlier = rowsOf.get(pairOf(dataset, food, analyte))!.filter((row) => table.samples.day[row]! < day);
    byDay.set(day, new Set([...(byDay.get(day) ?? []), ...earlier]));
  }

  function valuesOf(row: number, { ofSample, ofResult }: Measure): string {
    const [first, end] = [table.resultStarts[row]!, table.resultStarts[row + 1]!];
    return `${ofSample(row)} ${Array.from({ length: end - first }, (_, index) => ofResult(row, first + index))}`;
  }
  return [...byDay].flatMap(([day, touched]) => {
    const [before, after] = [day - 1, day].map((on) => MEASURES[trend](table, underLimitsOf(on, table, limits)));
    const altered = [...touched]
      .map((row) => ({ row, values: [valuesOf(row, before!), valuesOf(row, after!)] }))
      .filter(({ values }) => values[0] !== values[1]);
    const place = firstIndex(days.length, (index) => days[index]! >= day);
    if (altered.length === 0 || place === days.length) return [];
    const values = altered.flatMap((sample) => sample.values);
    return { place, rows: Int32Array.from(altered, ({ row }) => row), before: before!, after: after!, values };
  });
}
