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
