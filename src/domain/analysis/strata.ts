import type { Counts } from '../../numeric/stratified-test.ts';
import { isRepresentative, UNJUDGED } from '../columnar/sample-table.ts';
import type { Frame } from './frame.ts';
import { type Group, perBlock, verdictAt } from './groups.ts';

/** Rated samples and their failures, by stratum and then by time. */
export type Strata = Map<number, Map<number, Counts>>;

/** No finding rests on fewer failures, which may all come from one bad lot. */
export const FEWEST_FAILURES = 5;

export function cellOf(strata: Strata, stratum: number, time: number): Counts {
  let series = strata.get(stratum);
  if (!series) {
    series = new Map();
    strata.set(stratum, series);
  }
  let counts = series.get(time);
  if (!counts) {
    counts = { samples: 0, failures: 0 };
    series.set(time, counts);
  }
  return counts;
}

interface Counting {
  /** Null leaves the sample out. */
  timeOf: (row: number) => number | null;
  /** Every sample is judged by the limits in force on this day. */
  limitsOn: number;
  /** Gives the strata with no failure one time, 0. That is quicker, and they say nothing of when failures come. */
  poolClean?: boolean;
}

/** Counts groups' samples by food, strategy and time. */
export function stratifier(frame: Frame, { timeOf, limitsOn, poolClean }: Counting): (group: Group) => Strata {
  const timeIfCounted = (row: number) => (isRepresentative(frame.dataset.table, row) ? timeOf(row) : null);
  const countBlock = perBlock((rows) => {
    const [strata, totals]: [Strata, Strata] = [new Map(), new Map()];
    for (const row of rows) {
      const time = timeIfCounted(row);
      if (time === null) continue;
      cellOf(strata, frame.strata[row]!, time).samples++;
      cellOf(totals, frame.strata[row]!, 0).samples++;
    }
    return { strata, totals };
  });

  return (group) => {
    const strata: Strata = new Map();
    const unjudged: [stratum: number, time: number][] = [];
    for (const [index, row] of group.rows.entries()) {
      const time = timeIfCounted(row);
      if (time === null || !group.hasRate(row)) continue;
      if (verdictAt(frame, group, index) === UNJUDGED) unjudged.push([frame.strata[row]!, time]);
      else if (
        group.results
          ? frame.limits.resultFailsOn(row, group.results[index]!, limitsOn)
          : frame.limits.failsOn(row, limitsOn)
      ) {
        cellOf(strata, frame.strata[row]!, time).failures++;
      }
    }
    const failing = new Set(strata.keys());
    const isPooled = (stratum: number) => poolClean && !failing.has(stratum);
    for (const block of group.blocks.filter(([row]) => group.hasRate(row!)).map(countBlock)) {
      for (const [stratum, series] of block.strata) {
        for (const [time, { samples }] of isPooled(stratum) ? block.totals.get(stratum)! : series) {
          cellOf(strata, stratum, time).samples += samples;
        }
      }
    }
    for (const [stratum, time] of unjudged) cellOf(strata, stratum, isPooled(stratum) ? 0 : time).samples--;
    return strata;
  };
}
