import type { SampleEntry } from '../records.ts';
import type { Dataset } from '../table/dataset.ts';
import { FAILURES_ONLY, MISSING } from '../table/sample-table.ts';

const RECENT_DAYS = 730;
const [FEWEST, MOST] = [500, 25_000];

/** The latest two years' samples, as if they were taken again on `date`. They show what each segment is like. */
export function standIns({ table, attributes }: Dataset, date: string, today: number): SampleEntry[] {
  const { day, strategy } = table.samples;
  // A date in the future is a slip, and must not make every other sample old.
  const newest = day.findLast((one) => one <= today + 1) ?? today;
  const written = attributes.filter(({ derived }) => !derived);
  const entries: SampleEntry[] = [];
  for (let row = table.count - 1; row >= 0 && entries.length < MOST; row--) {
    if (entries.length >= FEWEST && day[row]! <= newest - RECENT_DAYS) break;
    if (strategy[row] === FAILURES_ONLY) continue;
    const cells = written
      .filter(({ codes }) => codes[row] !== MISSING)
      .map(({ name, values, codes }) => [name, values[codes[row]!]]);
    entries.push({ id: String(row), sampledOn: date, attributes: Object.fromEntries(cells), results: [] });
  }
  return entries;
}
