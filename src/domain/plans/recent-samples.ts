import type { Dataset } from '../columnar/dataset.ts';
import { isRepresentative, MISSING, newestUpTo } from '../columnar/sample-table.ts';
import type { SampleEntry } from '../records.ts';

const RECENT_DAYS = 730;
const [FEWEST, MOST] = [500, 25_000];

/** The latest two years' samples, redated to `date`. Their mean forecast is their segment's. */
export function recentSamplesOn({ table, attributes }: Dataset, date: string, today: number): SampleEntry[] {
  const { day } = table.samples;
  const newest = newestUpTo(table, today);
  const written = attributes.filter(({ derived }) => !derived);
  const entries: SampleEntry[] = [];
  for (let row = table.count - 1; row >= 0 && entries.length < MOST; row--) {
    if (entries.length >= FEWEST && day[row]! <= newest - RECENT_DAYS) break;
    if (!isRepresentative(table, row)) continue;
    const cells = written
      .filter(({ codes }) => codes[row] !== MISSING)
      .map(({ name, values, codes }) => [name, values[codes[row]!]]);
    entries.push({ id: String(row), sampledOn: date, attributes: Object.fromEntries(cells), results: [] });
  }
  return entries;
}
