import { say } from '../../messages/index.ts';
import { fromRows, indices, type Matrix } from '../../numeric/chemometrics/matrix.ts';
import { SpectralRefusal } from './refusal.ts';
import { findColumn, isTestMark, readClasses, readTask } from './targets.ts';
import type { Annotations, TargetColumn } from './types.ts';

export interface SelectionData extends Omit<Annotations, 'targets'> {
  spectra: readonly ArrayLike<number>[];
  targets?: readonly TargetColumn[];
  /** The column that SPXY and the learning curve use. Left out, the first that holds numbers. */
  target?: string;
  seed?: number;
}

export interface ChosenTarget {
  column: TargetColumn;
  numeric: boolean;
}

export function candidateRows({ ids, split }: Pick<SelectionData, 'ids' | 'split'>): number[] {
  return indices(ids.length).filter((row) => !isTestMark(split?.[row]));
}

export function spectraAt({ spectra, ids }: SelectionData, rows: readonly number[]): Matrix {
  const bands = spectra[0]?.length ?? 0;
  for (const row of rows) {
    const spectrum = Array.from(spectra[row]!);
    const id = ids[row]!;
    if (spectrum.length !== bands) {
      throw new SpectralRefusal(say('bands-differ', { id, count: spectrum.length, bands }));
    }
    if (!spectrum.every(Number.isFinite)) throw new SpectralRefusal(say('value-not-numeric', { id }));
  }
  return fromRows(rows.map((row) => spectra[row]!));
}

/** The named target, or else the first that holds numbers, or else the first that holds classes. */
export function chooseTarget({ ids, targets = [], target }: Omit<SelectionData, 'spectra'>): ChosenTarget | null {
  const filled = targets.filter((column) => readClasses(column, ids).some((cell) => cell !== null));
  const columns = (target === undefined ? filled : [findColumn(targets, target)]).map((column) => ({
    column,
    numeric: readTask({ ids, targets: [column] }).kind === 'number',
  }));
  return columns.find(({ numeric }) => numeric) ?? columns[0] ?? null;
}
