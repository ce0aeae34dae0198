import type { Matrix } from '../matrix.ts';

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}

/** target += factor · source */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let index = 0; index < target.length; index++) target[index]! += factor * source[index]!;
}

export function scale(target: Float64Array, factor: number): void {
  for (let index = 0; index < target.length; index++) target[index]! *= factor;
}

/** A tie goes to the first. */
export function indexOfLargest(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index]! > values[best]!) best = index;
  return best;
}

/** Scales to length 1, in place. */
export function unit(vector: Float64Array): Float64Array {
  scale(vector, 1 / Math.sqrt(dot(vector, vector)));
  return vector;
}

/** A v. It sums four rows at a time, so that the CPU can overlap their additions. */
export function times({ rows, columns, values }: Matrix, vector: Float64Array): Float64Array {
  const result = new Float64Array(rows);
  let row = 0;
  for (; row + 4 <= rows; row += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let column = 0, cell = row * columns; column < columns; column++, cell++) {
      const factor = vector[column]!;
      first += factor * values[cell]!;
      second += factor * values[cell + columns]!;
      third += factor * values[cell + 2 * columns]!;
      fourth += factor * values[cell + 3 * columns]!;
    }
    result[row] = first;
    result[row + 1] = second;
    result[row + 2] = third;
    result[row + 3] = fourth;
  }
  for (; row < rows; row++) result[row] = dot(vector, values.subarray(row * columns));
  return result;
}
