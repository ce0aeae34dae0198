// The cells of an SSD2 file, which are kept beside their sample so that they can go out as they came.
import type { ResultEntry, SampleEntry, Ssd2Cells } from '../records.ts';

type Column = Ssd2Cells[string];

export const cellAt = (column: Column, result: number) => (typeof column === 'string' ? column : column[result]!);

/** One text, if that is all that the cells hold. */
export const compact = (cells: (string | null)[]): Column =>
  cells.length > 0 && cells.every((cell) => cell !== null && cell === cells[0]) ? cells[0]! : cells;

/** The cells that go with `results`, which were merged from those of `entries`. */
export function cellsOfMerged(entries: SampleEntry[], results: ResultEntry[]): Ssd2Cells | undefined {
  const sources = entries.map(({ ssd2 }) => new Map(Object.entries(ssd2 ?? {})));
  const names = new Set(sources.flatMap((columns) => [...columns.keys()]));
  if (names.size === 0) return undefined;
  if (results.length === 0) return Object.fromEntries(sources.flatMap((columns) => [...columns]));

  // Equal rows share one result, so each has a list of places. Later entries replace earlier ones, and so come first.
  const places = new Map<ResultEntry, [entry: number, index: number][]>();
  for (let entry = entries.length - 1; entry >= 0; entry--) {
    for (const [index, result] of entries[entry]!.results.entries()) {
      if (!places.get(result)?.push([entry, index])) places.set(result, [[entry, index]]);
    }
  }
  const origins = results.map((result) => places.get(result)!.shift()!);
  const merged = (name: string) =>
    origins.map(([entry, index]) => (sources[entry]!.has(name) ? cellAt(sources[entry]!.get(name)!, index) : null));
  return Object.fromEntries([...names].map((name) => [name, compact(merged(name))]));
}
