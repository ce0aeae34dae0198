import type { Examples } from '../../../numeric/chemometrics/contracts.ts';
import { examplesOf } from '../../../numeric/chemometrics/examples.ts';
import { indices, type Matrix, takeRows } from '../../../numeric/chemometrics/matrix.ts';
import { type Fold, makeFolds } from '../../../numeric/evaluation/folds.ts';
import { spreadIndices } from '../../../numeric/matrices.ts';
import { seededRandom, shuffled } from '../../../numeric/random.ts';
import type { References } from './references.ts';

export interface TrainingSet extends References {
  x: Matrix;
  /** Rows with the same number stay in one fold. */
  groups: number[];
  seed: number;
}

export function subset(set: TrainingSet, rows: readonly number[]): TrainingSet {
  const take = (matrix: Matrix) => takeRows(matrix, rows);
  const pick = (cells: number[]) => rows.map((row) => cells[row]!);
  const { x, y, labels, strata, groups } = set;
  return { ...set, x: take(x), y: take(y), labels: take(labels), strata: pick(strata), groups: pick(groups) };
}

/** A random part of a large set's rows, in which a rare class keeps some. */
export function sampledRows({ strata, x, seed }: TrainingSet, most: number): number[] {
  if (x.rows <= most) return indices(x.rows);
  const order = shuffled(indices(x.rows), seededRandom(seed)).sort((a, b) => strata[a]! - strata[b]!);
  const firstOfEach = order.filter((row, place) => strata[order[place - 5] ?? -1] !== strata[row]);
  const kept = new Set([...firstOfEach, ...spreadIndices(x.rows, most).map((place) => order[place]!)]);
  return [...kept].sort((a, b) => a - b);
}

export function subsample(set: TrainingSet, most: number): TrainingSet {
  return set.x.rows <= most ? set : subset(set, sampledRows(set, most));
}

/** Nested folds may leave a single group, which can only be split by row. */
function foldLayoutOf({ strata, groups }: TrainingSet) {
  return new Set(groups).size > 1 ? { strata, groups } : { strata };
}

export function foldsOf(set: TrainingSet, count: number): Fold[] {
  return makeFolds(set.x.rows, count, seededRandom(set.seed), foldLayoutOf(set));
}

export function asExamples(set: TrainingSet, y = set.y): Examples {
  return examplesOf(set.x, y, set.seed, foldLayoutOf(set));
}
