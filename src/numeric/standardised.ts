import type { DenseMatrix } from './boosting/index.ts';
import { createMemory, instantiate, MemoryPlan } from './boosting/wasm.ts';

/** See chemometrics/algebra/assembly/standardised.ts. All but the sizes are addresses. */
interface Kernels {
  times(cells: number, rows: number, width: number, factors: number, result: number): void;
  transposedTimes(cells: number, rows: number, width: number, factors: number, result: number): void;
}

/** The kernels take this many rows and columns at a time. */
const STEP = 4;
const padded = (length: number) => Math.ceil(length / STEP) * STEP;

function momentsOf({ rows, columns, values }: DenseMatrix) {
  const [centres, squares] = [new Float64Array(columns), new Float64Array(columns)];
  for (let row = 0, cell = 0; row < rows; row++) for (let at = 0; at < columns; at++) centres[at]! += values[cell++]!;
  for (let at = 0; at < columns; at++) centres[at]! /= rows;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let at = 0; at < columns; at++) {
      const distance = values[cell++]! - centres[at]!;
      squares[at]! += distance * distance;
    }
  }
  const deviations = squares.map((sum) => Math.sqrt(sum / rows));
  return { centres, scales: deviations.map((deviation) => (deviation > 1e-6 ? 1 / deviation : 0)) };
}

/**
 * The matrix with each column at mean 0 and deviation 1, or all 0 if it does not vary, and a last column of 1. Its cells
 * are float32, which halves the memory that a product reads. Sums are float64.
 */
export function standardise(matrix: DenseMatrix) {
  const { rows, columns, values } = matrix;
  const { centres, scales } = momentsOf(matrix);
  const [height, width] = [padded(rows), padded(columns + 1)];
  const plan = new MemoryPlan();
  const [cellsAt, byRowAt, byColumnAt] = [
    plan.reserve(height * width * 4),
    plan.reserve(height * 8),
    plan.reserve(width * 8),
  ];
  const memory = createMemory(plan.bytes);
  const kernels = instantiate<Kernels>('standardised', memory);
  const cells = new Float32Array(memory.buffer, cellsAt, height * width);
  const byRow = new Float64Array(memory.buffer, byRowAt, rows);
  const byColumn = new Float64Array(memory.buffer, byColumnAt, columns + 1);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let at = 0; at < columns; at++) cells[row * width + at] = (values[cell++]! - centres[at]!) * scales[at]!;
    cells[row * width + columns] = 1;
  }
  return {
    centres,
    scales,
    /** A figure for each row, from a factor for each column. */
    times(factors: Float64Array): Float64Array {
      byColumn.set(factors);
      kernels.times(cellsAt, height, width, byColumnAt, byRowAt);
      return byRow.slice();
    },
    /** A figure for each column, from a factor for each row. */
    transposedTimes(factors: Float64Array): Float64Array {
      byRow.set(factors);
      kernels.transposedTimes(cellsAt, height, width, byRowAt, byColumnAt);
      return byColumn.slice();
    },
  };
}
