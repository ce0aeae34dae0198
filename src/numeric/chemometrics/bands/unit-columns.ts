import { dot, unit } from '../algebra/vectors.ts';
import { centred, type Matrix, rowsOf, transpose } from '../matrix.ts';

/** Centred and of length 1, or all 0 for a column that varies only by rounding. */
export function unitColumns(matrix: Matrix): Float64Array[] {
  return rowsOf(transpose(centred(matrix))).map((column, index) =>
    dot(column, column) > 1e-24 * matrix.rows * matrix.values[index]! ** 2 ? unit(column) : column.fill(0),
  );
}
