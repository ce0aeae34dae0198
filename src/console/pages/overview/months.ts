/** The month, as `2024-03`, that is `count` months after another. */
export function monthsAfter(month: string, count: number): string {
  const date = new Date(`${month}-01`);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

export function monthsBetween(first: string, last: string): string[] {
  const months = [];
  for (let month = first; month <= last; month = monthsAfter(month, 1)) months.push(month);
  return months;
}

/** The last month with samples. A date in the future is a typing error, and must not empty the period. */
export function latestOf(months: string[]): string {
  const now = new Date().toISOString().slice(0, 7);
  return months.findLast((month) => month <= now) ?? months[0]!;
}

/** From the first day of one month to the last day of another. */
export function daysOf(first: string, last: string): { from: string; to: string } {
  const end = new Date(`${monthsAfter(last, 1)}-01`);
  end.setUTCDate(0);
  return { from: `${first}-01`, to: end.toISOString().slice(0, 10) };
}

/** The part of `days` that lies in a period, which may be open at either end. */
export function within(period: { from?: string; to?: string }, days: { from: string; to: string }) {
  return { from: [days.from, period.from ?? days.from].sort()[1]!, to: [days.to, period.to ?? days.to].sort()[0]! };
}

/** Among months or quarters, the service lists under their year the samples whose date says no more. */
export const isYear = (period: string) => period.length === 4;

/** The months that the service's periods cover, in order. */
export function monthsIn(periods: string[]): string[] {
  const months = periods.flatMap((period) => {
    if (isYear(period)) return monthsBetween(`${period}-01`, `${period}-12`);
    if (!period.includes('Q')) return period;
    const first = monthsAfter(`${period.slice(0, 4)}-01`, 3 * (Number(period.at(-1)) - 1));
    return monthsBetween(first, monthsAfter(first, 2));
  });
  return [...new Set(months)].sort();
}

/** From a month to the service's name for the period that holds it. */
const STEPS = {
  month: (month: string) => month,
  quarter: (month: string) => `${month.slice(0, 4)}-Q${Math.ceil(Number(month.slice(5)) / 3)}`,
  year: (month: string) => month.slice(0, 4),
};
export type Step = keyof typeof STEPS;

/** Every month, quarter or year from one month to another, with its days. */
export function stepsBetween(step: Step, first: string, last: string) {
  const steps = new Map<string, { from: string; to: string }>();
  for (const month of monthsBetween(first, last)) {
    const [name, days] = [STEPS[step](month), daysOf(month, month)];
    steps.set(name, { from: steps.get(name)?.from ?? days.from, to: days.to });
  }
  return [...steps].map(([name, days]) => ({ name, days }));
}
