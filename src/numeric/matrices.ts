import type { DenseMatrix, SparseMatrix } from './boosting/index.ts';

export function denseRows(matrix: SparseMatrix, rows: readonly number[]): DenseMatrix {
  const { columns, rowStarts, columnIndices } = matrix;
  const values = new Float32Array(rows.length * columns);
  for (const [index, row] of rows.entries()) {
    for (let cell = rowStarts[row]!; cell < rowStarts[row + 1]!; cell++) {
      values[index * columns + columnIndices[cell]!] = matrix.values[cell]!;
    }
  }
  return { rows: rows.length, columns, values };
}

export function sparseRows(matrix: SparseMatrix, rows: readonly number[]): SparseMatrix {
  const from = matrix.rowStarts;
  const rowStarts = new Int32Array(rows.length + 1);
  for (let at = 0; at < rows.length; at++) rowStarts[at + 1] = rowStarts[at]! + from[rows[at]! + 1]! - from[rows[at]!]!;
  const [columnIndices, values] = [new Int32Array(rowStarts.at(-1)!), new Float32Array(rowStarts.at(-1)!)];
  for (let at = 0, to = 0; at < rows.length; at++) {
    for (let cell = from[rows[at]!]!; to < rowStarts[at + 1]!; cell++, to++) {
      columnIndices[to] = matrix.columnIndices[cell]!;
      values[to] = matrix.values[cell]!;
    }
  }
  return { rows: rows.length, columns: matrix.columns, rowStarts, columnIndices, values };
}

export function valuesAt(values: Float64Array, rows: readonly number[]): Float64Array {
  const picked = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = values[rows[at]!]!;
  return picked;
}

/** Up to `most` of the indices below `length`, evenly spread. */
export function spreadIndices(length: number, most = length): number[] {
  const count = Math.min(length, most);
  const indices: number[] = [];
  for (let index = 0; index < count; index++) indices.push(Math.floor((index * length) / count));
  return indices;
}
