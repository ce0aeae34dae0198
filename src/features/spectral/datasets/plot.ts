import { keepPeaks } from '../../../numeric/chemometrics/thinning.ts';
import type { TaskContext } from '../../../platform/threads.ts';
import { readDataset } from './repository.ts';

/** Some rows of a dataset, at no more than `points` positions. */
export default async function plot({ db }: TaskContext, input: { id: string; rows: number[]; points: number }) {
  const { axis, ids, split, groups, targets, spectra } = await readDataset(db, input.id);
  const { bands, values } = keepPeaks(
    input.rows.map((row) => spectra[row]!),
    axis.length,
    input.points,
  );
  return {
    x: bands.map((band) => axis[band]!),
    items: input.rows.map((row, place) => ({
      id: ids[row]!,
      split: split?.[row] ?? null,
      group: groups?.[row] ?? null,
      targets: Object.fromEntries(targets.map(({ name, values: cells }) => [name, cells[row] ?? null])),
      y: values[place]!,
    })),
  };
}
