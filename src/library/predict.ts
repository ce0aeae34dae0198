import { setImmediate } from 'node:timers/promises';
import { checkMatrix, type Matrix, type Model, predictRows, sliceRows } from '../numeric/boosting/index.ts';

const FIRST_SLICE_ROWS = 256;
const SLICE_MILLISECONDS = 5;

/**
 * One prediction for each row: a value for `l2`, a probability for `binary`. It works in short slices and lets the
 * event loop run between them, which costs less than copying the matrix to another thread.
 */
export async function predict(model: Model, matrix: Matrix): Promise<Float64Array> {
  checkMatrix(matrix, 'matrix');
  const predictions = new Float64Array(matrix.rows);
  for (let start = 0, rows = FIRST_SLICE_ROWS; ; ) {
    const began = performance.now();
    const end = Math.min(start + rows, matrix.rows);
    predictions.set(predictRows(model, sliceRows(matrix, start, end)), start);
    if (end === matrix.rows) return predictions;
    if (performance.now() - began < SLICE_MILLISECONDS) rows *= 2;
    start = end;
    await setImmediate();
  }
}
