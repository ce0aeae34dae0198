import type { Step } from '../contracts.ts';
import { centred, columnMeans, copyOf, type Matrix } from '../matrix.ts';

/** Divides each band by its L2 norm over the training spectra. */
export const columnNorm: Step<object, { norms: number[] }> = {
  fit: ({ x }) => ({ norms: rootMeanSquares(x).map((size) => size * Math.sqrt(x.rows) || 1) }),
  apply: ({ norms }, x) => divideColumns(x, norms),
};

/** Gives each band mean 0 and variance 1 over the training spectra. */
export const standardise: Step<object, { means: number[]; deviations: number[] }> = {
  fit({ x }) {
    const means = columnMeans(x);
    const deviations = rootMeanSquares(centred(x, means));
    // A band that varies by rounding error alone must not be blown up to the size of the others.
    const floor = 1e-10 * deviations.reduce((largest, deviation) => Math.max(largest, deviation), 0);
    return { means, deviations: deviations.map((deviation) => (deviation > floor ? deviation : floor * 1e10 || 1)) };
  },
  apply: ({ means, deviations }, x) => divideColumns(centred(x, means), deviations),
};

export function divideColumns(x: Matrix, divisors: readonly number[]): Matrix {
  const { rows, columns, values } = copyOf(x);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) values[row * columns + column]! /= divisors[column]!;
  }
  return { rows, columns, values };
}

function rootMeanSquares({ rows, columns, values }: Matrix): number[] {
  const sums = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) sums[column]! += values[row * columns + column]! ** 2;
  }
  return Array.from(sums, (sum) => Math.sqrt(sum / rows));
}
