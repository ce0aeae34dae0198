import { sum } from '../../numeric/statistics.ts';
import { dayNumber, isoDate, lastDayOf } from '../dates.ts';

export interface MonthlySamples {
  /** Such as 2025-03. */
  month: string;
  samples: number;
}

export const MOST_MONTHS = 36;
const GOLDEN_RATIO = 0.618034;

/** The last day of the twelve months that start on `date`. */
export function yearFrom(date: string): string {
  const next = String(Number(date.slice(0, 4)) + 1).padStart(4, '0');
  return next.length > 4 ? '9999-12-31' : isoDate(dayNumber(next + date.slice(4)) - 1);
}

const monthNumber = (date: string) => 12 * Number(date.slice(0, 4)) + Number(date.slice(5, 7)) - 1;

export function monthsBetween(date: string, until: string): string[] {
  return Array.from({ length: monthNumber(until) - monthNumber(date) + 1 }, (_, offset) => {
    const month = monthNumber(date) + offset;
    return `${String(Math.floor(month / 12)).padStart(4, '0')}-${String((month % 12) + 1).padStart(2, '0')}`;
  });
}

/** The share of a month's days that lie in a period. A plan from the 4th ends with three days of a thirteenth month. */
export function shareWithin(month: string, { date, until }: { date: string; until: string }): number {
  const [first, last] = [dayNumber(`${month}-01`), lastDayOf(`${month}-01`, 'month')];
  return (Math.min(last, dayNumber(until)) - Math.max(first, dayNumber(date)) + 1) / (last - first + 1);
}

/** Divides samples in proportion to `weights`. Each `turn` rounds differently, so small lines fall in different months. */
export function spreadOver(months: string[], weights: number[], samples: number, turn: number): MonthlySamples[] {
  const [total, offset] = [sum(weights), (0.5 + turn * GOLDEN_RATIO) % 1];
  let [passed, given] = [0, 0];
  return months.flatMap((month, at) => {
    passed += weights[at]!;
    const own = (at === months.length - 1 ? samples : Math.floor((samples * passed) / total + offset)) - given;
    given += own;
    return own > 0 ? { month, samples: own } : [];
  });
}
