/** Values row by row, with NaN for a missing one. */
export interface DenseMatrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;
}

/** Compressed sparse rows. Columns ascend within a row; an absent value is 0, and a stored NaN is missing. */
export interface SparseMatrix extends DenseMatrix {
  readonly rowStarts: Int32Array;
  readonly columnIndices: Int32Array;
}

export type Matrix = DenseMatrix | SparseMatrix;

export function isSparse(matrix: Matrix): matrix is SparseMatrix {
  return 'rowStarts' in matrix || 'columnIndices' in matrix;
}

export function checkMatrix(matrix: Matrix, name: string): void {
  if (typeof matrix !== 'object' || matrix === null) throw new TypeError(`${name} must be { rows, columns, values }`);
  const { rows, columns, values } = matrix;
  if (!Number.isInteger(rows) || rows < 0) throw new RangeError(`${name}.rows must be a whole number, not ${rows}`);
  if (!Number.isInteger(columns) || columns < 1) {
    throw new RangeError(`${name}.columns must be a whole number of at least 1, not ${columns}`);
  }
  checkArrayType(values, 'Float32Array', `${name}.values`);
  if (isSparse(matrix)) checkSparseRows(matrix, name);
  else if (values.length !== rows * columns) {
    throw new RangeError(`${name}.values has ${values.length} values, but ${rows} × ${columns} is ${rows * columns}`);
  }
}

/** By tag, because `instanceof` refuses arrays made in another realm, such as a test runner's sandbox. */
function checkArrayType(array: Float32Array | Int32Array, type: string, name: string): void {
  if (array?.[Symbol.toStringTag] !== type) throw new TypeError(`${name} must be of type ${type}`);
}

function checkSparseRows({ rows, columns, rowStarts, columnIndices, values }: SparseMatrix, name: string): void {
  checkArrayType(rowStarts, 'Int32Array', `${name}.rowStarts`);
  checkArrayType(columnIndices, 'Int32Array', `${name}.columnIndices`);
  if (rowStarts.length !== rows + 1) {
    throw new RangeError(`${name}.rowStarts has ${rowStarts.length} entries, but ${rows} rows need ${rows + 1}`);
  }
  if (columnIndices.length !== values.length) {
    throw new RangeError(`${name} has ${columnIndices.length} columnIndices for ${values.length} values`);
  }
  if (rowStarts[0] !== 0 || rowStarts[rows] !== values.length) {
    throw new RangeError(`${name}.rowStarts must run from 0 to the number of values, ${values.length}`);
  }
  for (let row = 0; row < rows; row++) {
    const end = rowStarts[row + 1]!;
    if (end < rowStarts[row]! || end > values.length) {
      throw new RangeError(`${name}.rowStarts must not fall or pass the last value, but does after row ${row}`);
    }
    for (let at = rowStarts[row]!, previous = -1; at < end; at++) {
      const column = columnIndices[at]!;
      if (column <= previous || column >= columns) {
        throw new RangeError(
          `${name}.columnIndices must ascend within 0 to ${columns - 1}, but row ${row} has ${column} out of place`,
        );
      }
      previous = column;
    }
  }
}

/** A view of rows `start` up to `end`. */
export function sliceRows(matrix: Matrix, start: number, end: number): Matrix {
  const { columns, values } = matrix;
  if (!isSparse(matrix)) return { rows: end - start, columns, values: values.subarray(start * columns, end * columns) };
  const from = matrix.rowStarts[start]!;
  const to = matrix.rowStarts[end]!;
  return {
    rows: end - start,
    columns,
    rowStarts: matrix.rowStarts.subarray(start, end + 1).map((at) => at - from),
    columnIndices: matrix.columnIndices.subarray(from, to),
    values: values.subarray(from, to),
  };
}
