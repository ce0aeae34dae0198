import { type DenseMatrix, isSparse, type Matrix, type SparseMatrix } from '../matrix.ts';
import { TILE_VALUES } from '../sizes.ts';
import { type Scratch, STRIP_COLUMNS } from './scratch.ts';

/** One column's non-zero values, by ascending row. The arrays are valid until the next column is read. */
export interface RawColumn {
  readonly index: number;
  readonly rows: Int32Array;
  readonly values: Float32Array;
}

export function readColumns(matrix: Matrix, scratch: Scratch): Iterable<RawColumn> {
  return isSparse(matrix) ? sparseColumns(matrix, scratch) : denseColumns(matrix, scratch);
}

function* denseColumns(matrix: DenseMatrix, { kernels, rows, values }: Scratch): Iterable<RawColumn> {
  for (let first = 0; first < matrix.columns; first += STRIP_COLUMNS) {
    const width = Math.min(STRIP_COLUMNS, matrix.columns - first);
    copyStrip(matrix, first, width, values);
    for (let at = 0; at < width; at++) {
      const column = values.subarray(at * matrix.rows);
      const length = kernels.dropZeros(column.byteOffset);
      yield { index: first + at, rows: rows.subarray(0, length), values: column.subarray(0, length) };
    }
  }
}

function copyStrip({ rows, columns, values }: DenseMatrix, firstColumn: number, width: number, strip: Float32Array) {
  for (let row = 0; row < rows; row++) {
    for (let from = row * columns + firstColumn, end = from + width, to = row; from < end; from++, to += rows)
      strip[to] = values[from]!;
  }
}

function* sparseColumns(matrix: SparseMatrix, scratch: Scratch): Iterable<RawColumn> {
  const { rows, values, cursors: ends } = scratch;
  const starts = transpose(matrix, scratch);
  for (let index = 0; index < matrix.columns; index++) {
    const start = starts[index]!;
    const end = ends[index]!;
    if (end > start) yield { index, rows: rows.subarray(start, end), values: values.subarray(start, end) };
  }
}

/** A counting sort. Returns where each column starts, and leaves its cursor where it ends. */
function transpose({ columns, rowStarts, columnIndices, values }: SparseMatrix, scratch: Scratch): Int32Array {
  const { kernels, cursors, tileColumns, tileValues } = scratch;
  const load = (first: number) => {
    tileColumns.set(columnIndices.subarray(first, first + TILE_VALUES));
    return Math.min(TILE_VALUES, values.length - first);
  };
  for (let first = 0; first < values.length; first += TILE_VALUES) kernels.countColumns(load(first));
  const starts = new Int32Array(columns);
  for (let column = 1; column < columns; column++) starts[column] = starts[column - 1]! + cursors[column - 1]!;
  cursors.set(starts);
  scratch.rowStarts.set(rowStarts);
  for (let first = 0, row = 0; first < values.length; first += TILE_VALUES) {
    tileValues.set(values.subarray(first, first + TILE_VALUES));
    row = kernels.sortIntoColumns(first, load(first), row);
  }
  return starts;
}
