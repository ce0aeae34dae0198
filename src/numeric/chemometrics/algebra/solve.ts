import { copyOf, type Matrix, rowOf, rowsOf, transpose } from '../matrix.ts';
import { addScaled, dot } from './vectors.ts';

/**
 * X of (A + ridge · I) X = B, for a symmetric positive semi-definite A, by Cholesky. An unknown that depends on
 * earlier ones to rounding error is set to 0, so a singular A gives a solution too.
 */
export function solve(a: Matrix, b: Matrix, ridge = 0): Matrix {
  const size = a.rows;
  const lower = rowsOf(copyOf(a));
  for (const [i, row] of lower.entries()) {
    for (let j = 0; j < i; j++) row[j] = (row[j]! - dot(row.subarray(0, j), lower[j]!)) / lower[j]![j]!;
    const pivot = row[i]! + ridge - dot(row.subarray(0, i), row);
    row[i] = pivot > 1e-14 * row[i]! ? Math.sqrt(pivot) : Number.POSITIVE_INFINITY;
  }
  const solutions = transpose(b);
  for (let column = 0; column < b.columns; column++) {
    const x = rowOf(solutions, column);
    for (let i = 0; i < size; i++) x[i] = (x[i]! - dot(x.subarray(0, i), lower[i]!)) / lower[i]![i]!;
    for (let i = size - 1; i >= 0; i--) {
      x[i]! /= lower[i]![i]!;
      addScaled(x.subarray(0, i), -x[i]!, lower[i]!);
    }
  }
  return transpose(solutions);
}
