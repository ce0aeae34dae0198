import type { Answer } from '../../../api/types.ts';
import { daysOf, latestOf, monthsAfter, monthsBetween } from '../months.ts';

export const COMPARE = '/v1/programs/{name}/compare';
export type Comparison = Answer<typeof COMPARE>['items'][number];

export const DAYS = ['from', 'to', 'againstFrom', 'againstTo'] as const;
export type Periods = Record<(typeof DAYS)[number], string>;

/** The `length` months up to `last`, against those before them. */
export function periodsUpTo(last: string, length: number): Periods {
  const against = daysOf(monthsAfter(last, 1 - 2 * length), monthsAfter(last, -length));
  return { ...daysOf(monthsAfter(last, 1 - length), last), againstFrom: against.from, againstTo: against.to };
}

/** The last year with samples against the one before. A shorter history is cut in half. */
export function usualPeriods(months: string[]): Periods {
  const last = latestOf(months);
  return periodsUpTo(last, Math.min(12, Math.ceil(monthsBetween(months[0]!, last).length / 2)));
}

/** The filters that list each period's samples. */
export const filtersOf = ({ from, to, againstFrom, againstTo }: Periods) => ({
  period: { from, to },
  against: { from: againstFrom, to: againstTo },
});
