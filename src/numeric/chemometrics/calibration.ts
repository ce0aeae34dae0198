import { type Matrix, zeros } from './matrix.ts';

/** Softmax of sharpness · score. `blocks` are the widths of runs of columns, of which one each is true. */
export function softmax({ rows, columns, values }: Matrix, blocks: readonly number[], sharpness: number): Matrix {
  const chances = zeros(rows, columns);
  for (let start = 0, block = 0; start < values.length; block++) {
    const end = start + blocks[block % blocks.length]!;
    let [largest, total] = [values[start]!, 0];
    for (let cell = start; cell < end; cell++) largest = Math.max(largest, values[cell]!);
    for (let cell = start; cell < end; cell++) {
      chances.values[cell] = Math.exp(sharpness * (values[cell]! - largest));
      total += chances.values[cell]!;
    }
    for (; start < end; start++) chances.values[start]! /= total;
  }
  return chances;
}

/** Platt's softened labels: n rows cannot show that anything is surer than (n + 1) / (n + 2). */
export function softened(labels: Matrix, blocks: readonly number[]): Matrix {
  const doubt = 1 / (labels.rows + 2);
  const others = blocks.flatMap((width) => new Array<number>(width).fill(doubt / (width - 1)));
  return {
    ...labels,
    values: labels.values.map((label, cell) => (label ? 1 - doubt : others[cell % labels.columns]!)),
  };
}

/** One row that a model gets hopelessly wrong must not outweigh all the others. */
const LEAST_CHANCE = 1e-4;

/** For each row. */
export function logLoss(chances: Matrix, truth: Matrix): number {
  let loss = 0;
  for (let cell = 0; cell < truth.values.length; cell++) {
    loss -= truth.values[cell]! * Math.log(Math.max(LEAST_CHANCE, chances.values[cell]!));
  }
  return loss / truth.rows;
}

const MOST_STEPS = 30;

/** Temperature scaling: the sharpness with the least log loss, by Newton's method. The loss is convex in it. */
export function bestSharpness(scores: Matrix, truth: Matrix, blocks: readonly number[]): number {
  let [sharpness, least] = [0, 0];
  for (let step = 0; step < MOST_STEPS; step++) {
    const chances = softmax(scores, blocks, sharpness).values;
    let [slope, curvature] = [0, 0];
    for (let start = 0, block = 0; start < chances.length; block++) {
      const end = start + blocks[block % blocks.length]!;
      let expected = 0;
      for (let cell = start; cell < end; cell++) expected += chances[cell]! * scores.values[cell]!;
      for (; start < end; start++) {
        const deviation = scores.values[start]! - expected;
        slope -= truth.values[start]! * deviation;
        curvature += chances[start]! * deviation * deviation;
      }
    }
    if (!(curvature > 0)) break;
    // Scores that are no better than chance keep their order, so that the answer is still the model's own.
    least ||= 1e-3 * Math.sqrt(scores.rows / curvature);
    const last = sharpness;
    sharpness = Math.max(least, sharpness / 2, sharpness - slope / curvature);
    if (Math.abs(sharpness - last) < 0.01 * sharpness) break;
  }
  return sharpness;
}
