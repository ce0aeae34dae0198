import { spreadIndices } from '../../../numeric/matrices.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { readDataset } from './repository.ts';

/** Some rows of a dataset, at no more than `points` evenly spread bands, the first and last among them. */
export default async function plot({ db }: TaskContext, input: { id: string; rows: number[]; points: number }) {
  const { axis, ids, split, groups, targets, spectra } = await readDataset(db, input.id);
  const bands = [...spreadIndices(axis.length - 1, input.points - 1), axis.length - 1];
  return {
    x: bands.map((band) => axis[band]!),
    items: input.rows.map((row) => ({
      id: ids[row]!,
      split: split?.[row] ?? null,
      group: groups?.[row] ?? null,
      targets: Object.fromEntries(targets.map(({ name, values }) => [name, values[row] ?? null])),
      y: bands.map((band) => spectra[row]![band]!),
    })),
  };
}
