import { type Matrix, zeros } from './matrix.ts';

/** Softmax of sharpness · score within each block of columns. `blocks` are their widths. */
export function softmax({ rows, columns, values }: Matrix, blocks: readonly number[], sharpness: number): Matrix {
  const probabilities = zeros(rows, columns);
  for (let start = 0, block = 0; start < values.length; block++) {
    const end = start + blocks[block % blocks.length]!;
    let [largest, total] = [values[start]!, 0];
    for (let cell = start; cell < end; cell++) largest = Math.max(largest, values[cell]!);
    for (let cell = start; cell < end; cell++) {
      probabilities.values[cell] = Math.exp(sharpness * (values[cell]! - largest));
      total += probabilities.values[cell]!;
    }
    for (; start < end; start++) probabilities.values[start]! /= total;
  }
  return probabilities;
}

/** Platt's label smoothing: n rows cannot support a probability above (n + 1) / (n + 2). */
export function smoothLabels(labels: Matrix, blocks: readonly number[]): Matrix {
  const smoothing = 1 / (labels.rows + 2);
  const others = blocks.flatMap((width) => new Array<number>(width).fill(smoothing / (width - 1)));
  return {
    ...labels,
    values: labels.values.map((label, cell) => (label ? 1 - smoothing : others[cell % labels.columns]!)),
  };
}

/** One row that a model gets hopelessly wrong must not outweigh all the others. */
const MIN_PROBABILITY = 1e-4;

/** The mean over the rows. */
export function logLoss(probabilities: Matrix, truth: Matrix): number {
  let loss = 0;
  for (let cell = 0; cell < truth.values.length; cell++) {
    loss -= truth.values[cell]! * Math.log(Math.max(MIN_PROBABILITY, probabilities.values[cell]!));
  }
  return loss / truth.rows;
}

const MAX_STEPS = 30;

/** Temperature scaling: the sharpness with the least log loss, by Newton's method. The loss is convex in it. */
export function bestSharpness(scores: Matrix, truth: Matrix, blocks: readonly number[]): number {
  let [sharpness, least] = [0, 0];
  for (let step = 0; step < MAX_STEPS; step++) {
    const probabilities = softmax(scores, blocks, sharpness).values;
    let [slope, curvature] = [0, 0];
    for (let start = 0, block = 0; start < probabilities.length; block++) {
      const end = start + blocks[block % blocks.length]!;
      let expected = 0;
      for (let cell = start; cell < end; cell++) expected += probabilities[cell]! * scores.values[cell]!;
      for (; start < end; start++) {
        const deviation = scores.values[start]! - expected;
        slope -= truth.values[start]! * deviation;
        curvature += probabilities[start]! * deviation * deviation;
      }
    }
    if (!(curvature > 0)) break;
    // A floor above 0 keeps the classes in the model's order, even when its scores are no better than random.
    least ||= 1e-3 * Math.sqrt(scores.rows / curvature);
    const last = sharpness;
    sharpness = Math.max(least, sharpness / 2, sharpness - slope / curvature);
    if (Math.abs(sharpness - last) < 0.01 * sharpness) break;
  }
  return sharpness;
}
