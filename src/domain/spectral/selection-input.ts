import { say } from '../../messages/index.ts';
import { fromRows, indices, type Matrix } from '../../numeric/chemometrics/matrix.ts';
import { addTo } from '../../numeric/lists.ts';
import { SpectralRefusal } from './refusal.ts';
import { findColumn, holdsClasses, isTestMark, readClasses } from './targets.ts';
import type { Annotations, TargetColumn } from './types.ts';

export interface SelectionData extends Omit<Annotations, 'targets'> {
  spectra: readonly ArrayLike<number>[];
  targets?: readonly TargetColumn[];
  /** The column that SPXY and the learning curve use. Left out, the first that holds numbers. */
  target?: string;
  seed?: number;
  /** Samples whose results the laboratory has reported, though the dataset lacks them. */
  analysed?: ReadonlySet<string>;
}

export interface ChosenTarget {
  column: TargetColumn;
  numeric: boolean;
}

export function candidateRows({ ids, split }: Pick<SelectionData, 'ids' | 'split'>): number[] {
  return indices(ids.length).filter((row) => !isTestMark(split?.[row]));
}

/** More rows than this in a group are a lot or a batch, and not the scans of one sample. */
const MAX_SCANS = 6;

export interface Pool {
  /** Each sample that may be picked, with its scans. */
  samples: { name: string; rows: number[] }[];
  /** How many were left out because they have been analysed. */
  analysed: number;
}

/** If every sample has been analysed, the picks are for a calibration set, and all may be picked. */
export function poolOf(data: Omit<SelectionData, 'spectra'>): Pool {
  const rows = candidateRows(data);
  const sizes = new Map<string, number[]>();
  for (const row of rows) addTo(sizes, data.groups?.[row] ?? '', row);
  const scans = new Map<string, number[]>();
  for (const row of rows) {
    const group = data.groups?.[row];
    const isSample = !data.samples?.[row] && group && sizes.get(group)!.length <= MAX_SCANS;
    addTo(scans, isSample ? `group ${group}` : `sample ${data.samples?.[row] ?? data.ids[row]}`, row);
  }
  const samples = [...scans.values()].map((own) => ({
    name: data.samples?.[own[0]!] ?? data.ids[own[0]!]!,
    rows: own,
  }));
  const target = chooseTarget(data);
  const cells = target ? readClasses(target.column, data.ids) : [];
  const waiting = samples.filter(({ name, rows: own }) => !data.analysed?.has(name) && own.every((row) => !cells[row]));
  return waiting.length > 0
    ? { samples: waiting, analysed: samples.length - waiting.length }
    : { samples, analysed: 0 };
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
export function chooseTarget({
  ids,
  samples,
  targets = [],
  target,
}: Omit<SelectionData, 'spectra'>): ChosenTarget | null {
  const isNames = ({ values }: TargetColumn) => values.every((cell, row) => cell === samples?.[row]);
  const filled = targets.filter((column) => !isNames(column) && readClasses(column, ids).some((cell) => cell !== null));
  const columns = (target === undefined ? filled : [findColumn(targets, target)]).map((column) => ({
    column,
    numeric: !holdsClasses(column),
  }));
  return columns.find(({ numeric }) => numeric) ?? columns[0] ?? null;
}
