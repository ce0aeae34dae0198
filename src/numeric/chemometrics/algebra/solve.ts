import { type Matrix, tabulate, transpose } from '../matrix.ts';
import { BYTES, evenWidth, place, workspace } from './workspace.ts';

/**
 * X of (A + ridge · I) X = B, for a symmetric positive semi-definite A, by Cholesky. An unknown that depends on
 * earlier ones to rounding error is set to 0, so a singular A gives a solution too.
 */
export function solve(a: Matrix, b: Matrix, ridge = 0): Matrix {
  const [size, rows, width] = [a.rows, a.rows + b.columns, evenWidth(a.rows)];
  const { kernels, cells } = workspace((rows + 1) * width);
  place(cells, 0, a);
  place(cells, size * width, transpose(b));
  kernels.factorise(0, width * BYTES, size, rows, ridge, rows * width * BYTES);
  kernels.substitute(0, width * BYTES, size, rows);
  return tabulate(size, b.columns, (row, column) => cells[(size + column) * width + row]!);
}
