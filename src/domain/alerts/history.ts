// The one rule for what is history. An alert opens, and is announced, unless its evidence is history. Evidence is
// history if it is over 30 days older than the program's newest sample, and either came in an import of more than seven
// months or was already stored.
import { firstIndex } from '../../numeric/statistics.ts';
import { newestUpTo, type SampleTable } from '../columnar/sample-table.ts';

const RECENT_DAYS = 30;
const MOST_MONTHS = 7;

/** How many samples there are in each 30 days since 1970 that has any. */
export type Months = [month: number, samples: number][];

/** What has come since the last scan. */
export interface Arrival {
  isLong: boolean;
  recentFrom: number;
  /** Set in the first scan by a new release, which finds other things in the same samples. It is counted from today. */
  upgradeRecentFrom: number | null;
}

/** A batch's `history`, or null if it gave none. */
export type Override = boolean | null;

export function monthsOf({ count, samples: { day } }: SampleTable): Months {
  const months: Months = [];
  for (let start = 0, end = 0; start < count; start = end) {
    const month = Math.floor(day[start]! / 30);
    end = firstIndex(count, (row) => day[row]! >= 30 * (month + 1));
    months.push([month, end - start]);
  }
  return months;
}

export function arrivalOf(table: SampleTable, last: { months: Months; isUpgrade: boolean }, today: number): Arrival {
  const before = new Map(last.months);
  return {
    isLong: monthsOf(table).filter(([month, samples]) => samples > (before.get(month) ?? 0)).length > MOST_MONTHS,
    recentFrom: newestUpTo(table, today) - RECENT_DAYS,
    upgradeRecentFrom: last.isUpgrade ? today - RECENT_DAYS : null,
  };
}

/** `posted` has the override of each sample of the evidence that was posted since the last scan. */
export function isHistory(knownDay: number, posted: Override[], arrival: Arrival): boolean {
  if (posted.length === 0) return knownDay < (arrival.upgradeRecentFrom ?? arrival.recentFrom);
  return posted.every((override) => override ?? (arrival.isLong && knownDay < arrival.recentFrom));
}
