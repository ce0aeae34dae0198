import type { StoredAnnotations } from '../datasets/repository.ts';

/** The laboratory analyses a sample, not a scan. Gives each id once, as its first row describes it, and its rows. */
export function bySample({ ids, split, groups, targets }: StoredAnnotations) {
  const rowsById = new Map<string, number[]>(ids.map((id) => [id, []]));
  for (const [row, id] of ids.entries()) rowsById.get(id)!.push(row);
  const scans = [...rowsById.values()];
  const firsts = <Cell>(column: Cell[]) => scans.map((rows) => column[rows[0]!]!);
  const annotations = {
    ids: firsts(ids),
    split: split && firsts(split),
    groups: groups && firsts(groups),
    targets: targets.map(({ name, values }) => ({ name, values: firsts(values) })),
  };
  return { annotations, scans };
}
