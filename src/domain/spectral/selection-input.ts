import { fromRows, indices, type Matrix } from '../../numeric/chemometrics/matrix.ts';
import { readPlainNumber } from '../text/numbers.ts';
import { quote } from '../text/quote.ts';
import { SpectralRefusal } from './refusal.ts';
import type { Annotations, TargetColumn } from './types.ts';

export interface SelectionData extends Omit<Annotations, 'targets'> {
  spectra: readonly ArrayLike<number>[];
  targets?: readonly TargetColumn[];
  /** The column that SPXY and the learning curve use. Left out, the first that holds numbers. */
  target?: string;
  seed?: number;
}

export interface NumericTarget {
  name: string;
  /** Null where the cell is blank. */
  numbers: (number | null)[];
}

export function candidateRows({ ids, split }: Pick<SelectionData, 'ids' | 'split'>): number[] {
  return indices(ids.length).filter((row) => split?.[row]?.trim().toLowerCase() !== 'test');
}

export function spectraAt({ spectra, ids }: SelectionData, rows: readonly number[]): Matrix {
  const bands = spectra[0]?.length ?? 0;
  for (const row of rows) {
    const spectrum = Array.from(spectra[row]!);
    const name = `Spectrum ${quote(ids[row]!)}`;
    if (spectrum.length !== bands) {
      throw new SpectralRefusal(`${name} has ${spectrum.length} bands, and the first has ${bands}.`);
    }
    if (!spectrum.every(Number.isFinite)) throw new SpectralRefusal(`${name} has a value that is not a number.`);
  }
  return fromRows(rows.map((row) => spectra[row]!));
}

/** The named target, or else the first that holds numbers and is not a class. */
export function numericTarget({
  targets = [],
  target,
}: Pick<SelectionData, 'targets' | 'target'>): NumericTarget | null {
  if (target === undefined) {
    const columns = targets.filter(({ name }) => name.toLowerCase() !== 'class');
    return columns.map(asNumbers).find((column) => column !== null) ?? null;
  }
  const column = targets.find(({ name }) => name === target);
  if (!column) throw new SpectralRefusal(`The dataset has no target ${quote(target)}.`);
  const numeric = asNumbers(column);
  if (!numeric) throw new SpectralRefusal(`Selection needs a target of numbers, and ${quote(target)} is not one.`);
  return numeric;
}

function asNumbers({ name, values }: TargetColumn): NumericTarget | null {
  const numbers = values.map((value) => {
    if (typeof value !== 'string') return value;
    return value.trim() === '' ? null : (readPlainNumber(value.trim()) ?? Number.NaN);
  });
  const filled = numbers.filter((value) => value !== null);
  return filled.length > 0 && filled.every(Number.isFinite) ? { name, numbers } : null;
}
