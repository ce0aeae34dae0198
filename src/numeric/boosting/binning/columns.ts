import { type DenseMatrix, isSparse, type Matrix, type SparseMatrix } from '../matrix.ts';
import { compress } from './compress.ts';

/** The values of one column that are not 0, by ascending row. The arrays are only valid until the next column. */
export interface RawColumn {
  readonly index: number;
  readonly rows: Int32Array;
  readonly values: Float32Array;
}

export function readColumns(matrix: Matrix): Iterable<RawColumn> {
  const compact = compress(matrix);
  return isSparse(compact) ? sparseColumns(compact) : denseColumns(compact);
}

/** A cache line of float32, so that each line of the matrix is fetched about once. */
const STRIP_COLUMNS = 16;
const TILE_ROWS = 256;

function* denseColumns(matrix: DenseMatrix): Iterable<RawColumn> {
  const strip = Array.from({ length: Math.min(STRIP_COLUMNS, matrix.columns) }, () => ({
    rows: new Int32Array(matrix.rows),
    values: new Float32Array(matrix.rows),
  }));
  for (let first = 0; first < matrix.columns; first += STRIP_COLUMNS) {
    const lengths = new Int32Array(Math.min(STRIP_COLUMNS, matrix.columns - first));
    for (let row = 0; row < matrix.rows; row += TILE_ROWS) {
      for (let at = 0; at < lengths.length; at++) {
        lengths[at] = appendTile(matrix, first + at, row, strip[at]!.rows, strip[at]!.values, lengths[at]!);
      }
    }
    for (const [at, length] of lengths.entries()) {
      const { rows, values } = strip[at]!;
      yield { index: first + at, rows: rows.subarray(0, length), values: values.subarray(0, length) };
    }
  }
}

function appendTile(
  matrix: DenseMatrix,
  column: number,
  firstRow: number,
  rows: Int32Array,
  values: Float32Array,
  length: number,
): number {
  const { columns, values: source } = matrix;
  const end = Math.min(matrix.rows, firstRow + TILE_ROWS);
  for (let row = firstRow, at = firstRow * columns + column; row < end; row++, at += columns) {
    const value = source[at]!;
    if (value === 0) continue;
    rows[length] = row;
    values[length++] = value;
  }
  return length;
}

function* sparseColumns(matrix: SparseMatrix): Iterable<RawColumn> {
  const { starts, rows, values } = transpose(matrix);
  for (let index = 0; index < matrix.columns; index++) {
    const start = starts[index]!;
    const end = starts[index + 1]!;
    if (end > start) yield { index, rows: rows.subarray(start, end), values: values.subarray(start, end) };
  }
}

function transpose({ rows: rowCount, columns, rowStarts, columnIndices, values: source }: SparseMatrix) {
  const starts = new Int32Array(columns + 1);
  for (let at = 0; at < source.length; at++) if (source[at] !== 0) starts[columnIndices[at]! + 1]!++;
  for (let column = 0; column < columns; column++) starts[column + 1]! += starts[column]!;
  const next = starts.slice();
  const rows = new Int32Array(starts[columns]!);
  const values = new Float32Array(rows.length);
  for (let row = 0; row < rowCount; row++) {
    for (let at = rowStarts[row]!, end = rowStarts[row + 1]!; at < end; at++) {
      if (source[at] === 0) continue;
      const place = next[columnIndices[at]!]!++;
      rows[place] = row;
      values[place] = source[at]!;
    }
  }
  return { starts, rows, values };
}
