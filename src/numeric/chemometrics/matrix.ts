/** Row by row. In a table of spectra, a row is a spectrum and a column is a band. */
export interface Matrix<Values = Float64Array> {
  readonly rows: number;
  readonly columns: number;
  readonly values: Values;
}

/** The form that a fitted value holds, because JSON has no typed arrays. */
export type StoredMatrix = Matrix<number[]>;
export type AnyMatrix = Matrix<ArrayLike<number>>;

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float64Array(rows * columns) };
}

export function tabulate(rows: number, columns: number, cell: (row: number, column: number) => number): Matrix {
  const matrix = zeros(rows, columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) matrix.values[row * columns + column] = cell(row, column);
  }
  return matrix;
}

export function fromRows(rows: readonly ArrayLike<number>[], columns = rows[0]?.length ?? 0): Matrix {
  const matrix = zeros(rows.length, columns);
  for (const [index, row] of rows.entries()) matrix.values.set(row, index * columns);
  return matrix;
}

export function fromColumn(values: ArrayLike<number>): Matrix {
  return { rows: values.length, columns: 1, values: Float64Array.from(values) };
}

export function stored({ rows, columns, values }: Matrix): StoredMatrix {
  return { rows, columns, values: Array.from(values) };
}

export function copyOf({ rows, columns, values }: AnyMatrix): Matrix {
  return { rows, columns, values: new Float64Array(values) };
}

/** A view, not a copy. */
export function rowOf({ columns, values }: Matrix, row: number): Float64Array {
  return values.subarray(row * columns, (row + 1) * columns);
}

export function rowsOf(matrix: Matrix): Float64Array[] {
  return Array.from({ length: matrix.rows }, (_, row) => rowOf(matrix, row));
}

export function columnOf({ rows, columns, values }: AnyMatrix, column: number): Float64Array {
  const cells = new Float64Array(rows);
  for (let row = 0; row < rows; row++) cells[row] = values[row * columns + column]!;
  return cells;
}

export function takeRows(matrix: Matrix, rows: readonly number[]): Matrix {
  return fromRows(
    rows.map((row) => rowOf(matrix, row)),
    matrix.columns,
  );
}

export function takeColumns(matrix: Matrix, columns: readonly number[]): Matrix {
  return takeBlock(matrix, indices(matrix.rows), columns);
}

/** The cells where these rows and columns cross, such as a fold's part of a distance matrix. */
export function takeBlock(matrix: Matrix, rows: readonly number[], columns: readonly number[]): Matrix {
  const block = zeros(rows.length, columns.length);
  let cell = 0;
  for (const row of rows) {
    const start = row * matrix.columns;
    for (let index = 0; index < columns.length; index++) block.values[cell++] = matrix.values[start + columns[index]!]!;
  }
  return block;
}

export function transpose({ rows, columns, values }: AnyMatrix): Matrix {
  const flipped = zeros(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      flipped.values[column * rows + row] = values[row * columns + column]!;
  }
  return flipped;
}

export function columnMeans({ rows, columns, values }: AnyMatrix): number[] {
  const sums = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) sums[column]! += values[row * columns + column]!;
  }
  return Array.from(sums, (sum) => sum / rows);
}

/** Adds `factor` times `offsets` to every row. */
export function shifted(matrix: AnyMatrix, offsets: ArrayLike<number>, factor = 1): Matrix {
  const result = copyOf(matrix);
  const { rows, columns, values } = result;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) values[row * columns + column]! += factor * offsets[column]!;
  }
  return result;
}

export function centred(matrix: AnyMatrix, means: ArrayLike<number> = columnMeans(matrix)): Matrix {
  return shifted(matrix, means, -1);
}

export function indices(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
