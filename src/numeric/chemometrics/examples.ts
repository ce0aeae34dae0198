import { type FoldLayout, makeFolds } from '../evaluation/folds.ts';
import { seededRandom } from '../random.ts';
import { indexOfLargest } from './algebra/vectors.ts';
import type { Examples } from './contracts.ts';
import { type Matrix, rowsOf, tabulate } from './matrix.ts';

export function examplesOf(x: Matrix, y: Matrix, seed = 0, layout: FoldLayout = {}): Examples {
  return { x, y, random: seededRandom(seed), folds: (count) => makeFolds(x.rows, count, seededRandom(seed), layout) };
}

export function oneHot(classes: ArrayLike<number>, count: number): Matrix {
  return tabulate(classes.length, count, (row, column) => Number(classes[row] === column));
}

/** The column with the highest score in each row. It undoes `oneHot`. */
export function argmaxRows(scores: Matrix): number[] {
  return rowsOf(scores).map(indexOfLargest);
}
