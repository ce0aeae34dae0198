import { hasNonDetects } from '../../columnar/panels.ts';
import { FAIL, PASS, type SampleTable, UNJUDGED } from '../../columnar/sample-table.ts';
import type { LimitHistory } from '../../limit-history/history.ts';
import type { Trend } from '../candidate.ts';

/** What a trend observes: from 0 to 1, or NaN for what it leaves out. A non-detect is 0. */
export interface Measure {
  ofResult(row: number, result: number): number;
  ofSample(row: number): number;
}

/** How samples are judged: under their own limits, or those of another day. */
interface Judging {
  fails(row: number): boolean;
  resultFails(row: number, result: number): boolean;
  closeness(row: number, result: number): number;
}

export function asJudged({ samples, results }: SampleTable): Judging {
  return {
    fails: (row) => samples.verdict[row] === FAIL,
    resultFails: (_, result) => results.verdict[result] === FAIL,
    closeness: (_, result) => results.closeness[result]!,
  };
}

export function underLimitsOf(day: number, { results }: SampleTable, limits: LimitHistory): Judging {
  return {
    fails: (row) => limits.failsOn(row, day),
    resultFails: (row, result) => limits.resultFailsOn(row, result, day),
    closeness(row, result) {
      const limit = limits.resultLimitOn(row, result, day);
      const share = results.amount[result]! / limit;
      return limit === results.limit[result] || Number.isNaN(share) ? results.closeness[result]! : Math.min(1, share);
    },
  };
}

export const MEASURES: Record<Trend, (table: SampleTable, judging: Judging) => Measure> = {
  failures: ({ results }, { fails, resultFails }) => ({
    ofResult: (row, result) => (results.verdict[result] === UNJUDGED ? Number.NaN : Number(resultFails(row, result))),
    ofSample: (row) => Number(fails(row)),
  }),
  // A sample that passed stays in under a lower limit, at that limit. Else only the cleanest would be left to compare with.
  levels(table, { closeness }) {
    const ofResult = (row: number, result: number) =>
      table.results.verdict[result] === PASS ? closeness(row, result) : Number.NaN;
    function ofSample(row: number): number {
      let nearest = hasNonDetects(table, row) ? 0 : -1;
      for (let result = table.resultStarts[row]!; result < table.resultStarts[row + 1]!; result++) {
        const value = ofResult(row, result);
        if (value > nearest) nearest = value;
      }
      return nearest >= 0 && table.samples.verdict[row] === PASS ? nearest : Number.NaN;
    }
    return { ofResult, ofSample };
  },
};
