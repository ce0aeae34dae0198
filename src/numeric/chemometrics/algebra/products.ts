import { type AnyMatrix, centred, columnMeans, type Matrix, rowsOf, transpose } from '../matrix.ts';
import { dot } from './vectors.ts';
import { BYTES, evenWidth, place, workspace } from './workspace.ts';

/** A Bᵀ: the dot product of each row of `a` with each row of `b`. The fastest of the products. */
export function rowProducts(a: AnyMatrix, b: AnyMatrix): Matrix {
  const [rows, columns, width, symmetric] = [a.rows, b.rows, evenWidth(a.columns), a === b];
  const right = symmetric ? 0 : rows * width;
  const result = right + columns * width;
  const end = result + rows * columns;
  const { kernels, cells } = workspace(end);
  place(cells, 0, a);
  if (!symmetric) place(cells, right, b);
  cells.fill(0, result, end);
  kernels.addProducts(
    0,
    right * BYTES,
    width * BYTES,
    result * BYTES,
    columns * BYTES,
    rows,
    columns,
    width,
    1,
    symmetric,
  );
  const values = cells.slice(result, end);
  for (let row = 0; symmetric && row < rows; row++) {
    for (let column = 0; column < row; column++) values[column * rows + row] = values[row * rows + column]!;
  }
  return { rows, columns, values };
}

/** A B */
export function product(a: AnyMatrix, b: AnyMatrix): Matrix {
  return rowProducts(a, transpose(b));
}

/** A Aᵀ */
export function gram(a: AnyMatrix): Matrix {
  return rowProducts(a, a);
}

/** From each row of `a` to each row of `b`. A row's distances do not depend on the other rows of `a`. */
export function squaredDistances(a: AnyMatrix, b: AnyMatrix = a): Matrix {
  // |a|² + |b|² − 2a·b loses its digits far from the origin, so the origin moves to the middle of b.
  const middle = columnMeans(b);
  const right = centred(b, middle);
  const left = a === b ? right : centred(a, middle);
  const distances = rowProducts(left, right);
  const squares = (side: Matrix) => rowsOf(side).map((row) => dot(row, row));
  const [ofLeft, ofRight] = [squares(left), squares(right)];
  const { values } = distances;
  for (let row = 0, cell = 0; row < a.rows; row++) {
    for (let column = 0; column < b.rows; column++, cell++) {
      values[cell] = Math.max(0, ofLeft[row]! + ofRight[column]! - 2 * values[cell]!);
    }
    if (a === b) values[row * b.rows + row] = 0;
  }
  return distances;
}

/** exp(−γ d²) for each squared distance. */
export function rbfKernel(distances: Matrix, gamma: number): Matrix {
  const count = distances.values.length;
  const { kernels, cells } = workspace(count);
  cells.set(distances.values);
  kernels.decay(0, count, gamma);
  return { ...distances, values: cells.slice(0, count) };
}
