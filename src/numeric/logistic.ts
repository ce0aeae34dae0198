import type { DenseMatrix } from './boosting/index.ts';
import { addScaled, dot } from './chemometrics/algebra/vectors.ts';
import { standardise } from './standardised.ts';
import { clamp, mean, sigmoid } from './statistics.ts';

/** The log-odds are `intercept` plus the sum of weight × value. */
export interface Logistic {
  intercept: number;
  weights: number[];
}

const MAX_STEPS = 200;

export const logOdds = (probability: number) => Math.log(probability / (1 - probability));

/**
 * Ridge logistic regression by conjugate gradients. The penalty is `l2` / 2 times the squared weights of the
 * standardised columns. `target` needs both 0 and 1, and no value may be missing. A step that lowers the loss by less than
 * `tolerance` for each row is the last.
 */
export function fitLogistic(matrix: DenseMatrix, target: ArrayLike<number>, l2: number, tolerance = 2e-7): Logistic {
  const { rows, columns } = matrix;
  const inputs = standardise(matrix);
  const penalised = (vector: Float64Array) => vector.subarray(0, columns);
  const weights = new Float64Array(columns + 1);
  weights[columns] = logOdds(mean(target));
  const scores = new Float64Array(rows).fill(weights[columns]!);
  const residuals = scores.map((score, row) => target[row]! - sigmoid(score));

  /** Newton's method along one direction, kept inside the interval that holds the minimum. Updates `residuals`. */
  function search(direction: Float64Array, moves: Float64Array): number {
    const [pull, stiffness] = [weights, direction].map((vector) => l2 * dot(penalised(vector), penalised(direction)));
    for (let low = 0, high = Infinity, length = 0, round = 0; ; round++) {
      let [slope, curvature] = [-pull! - stiffness! * length, stiffness!];
      for (let row = 0; row < rows; row++) {
        const probability = sigmoid(scores[row]! + length * moves[row]!);
        residuals[row] = target[row]! - probability;
        slope += residuals[row]! * moves[row]!;
        curvature += probability * (1 - probability) * moves[row]! ** 2;
      }
      const next = length + slope / curvature;
      if (round === 30 || !(Math.abs(next - length) > 0.01 * length)) return length;
      [low, high] = slope > 0 ? [length, high] : [low, length];
      length = next > low && next < high ? next : (low + high) / 2;
    }
  }

  let [direction, earlier]: [Float64Array, Float64Array] = [
    new Float64Array(columns + 1),
    new Float64Array(columns + 1),
  ];
  for (let step = 0; step < MAX_STEPS; step++) {
    const descent = inputs.transposedTimes(residuals);
    addScaled(penalised(descent), -l2, weights);
    // The Polak–Ribière coefficient.
    const kept = step === 0 ? 0 : Math.max(0, (dot(descent, descent) - dot(descent, earlier)) / dot(earlier, earlier));
    direction = descent.map((slope, at) => slope + kept * direction[at]!);
    earlier = descent;
    const moves = inputs.times(direction);
    const length = search(direction, moves);
    addScaled(weights, length, direction);
    addScaled(scores, length, moves);
    if (!((length * dot(descent, direction)) / 2 > tolerance * rows)) break;
  }

  const plain = Array.from(inputs.scales, (scale, at) => weights[at]! * scale);
  return {
    intercept: inputs.centres.reduce((sum, centre, at) => sum - centre * plain[at]!, weights[columns]!),
    weights: plain,
  };
}

/** Each value is clamped to its `low` and `high` before it is weighted, which bounds the effect of an outlier. */
export interface BoundedLinear {
  weights: number[];
  low: number[];
  high: number[];
}

export function linearScores({ weights, low, high }: BoundedLinear, { rows, columns, values }: DenseMatrix) {
  return new Float64Array(rows).map((_, row) => {
    let sum = 0;
    for (let at = 0; at < columns; at++) sum += weights[at]! * clamp(values[row * columns + at]!, low[at]!, high[at]!);
    return sum;
  });
}
