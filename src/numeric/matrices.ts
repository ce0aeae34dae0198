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
  const cellsOf = (row: number) => [matrix.rowStarts[row]!, matrix.rowStarts[row + 1]!] as const;
  const cells = rows.reduce((count, row) => count + cellsOf(row)[1] - cellsOf(row)[0], 0);
  const rowStarts = new Int32Array(rows.length + 1);
  const [columnIndices, values] = [new Int32Array(cells), new Float32Array(cells)];
  for (const [index, row] of rows.entries()) {
    const [start, end] = cellsOf(row);
    columnIndices.set(matrix.columnIndices.subarray(start, end), rowStarts[index]);
    values.set(matrix.values.subarray(start, end), rowStarts[index]);
    rowStarts[index + 1] = rowStarts[index]! + end - start;
  }
  return { rows: rows.length, columns: matrix.columns, rowStarts, columnIndices, values };
}

/** Up to `most` of the indices below `length`, evenly spread. */
export function spreadIndices(length: number, most = length): number[] {
  const count = Math.min(length, most);
  return Array.from({ length: count }, (_, index) => Math.floor((index * length) / count));
}
