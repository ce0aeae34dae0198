import { dot } from '../algebra/vectors.ts';

export type Posterior = (point: readonly number[]) => { mean: number; deviation: number };

const LENGTHS = [0.1, 0.2, 0.4, 0.8, 1.6];
const NOISES = [1e-4, 1e-2, 1e-1];

/** A Matérn 5/2 process of variance 1 over the unit cube, with the length and noise that make `values` likeliest. */
export function fitGaussianProcess(points: readonly number[][], values: ArrayLike<number>): Posterior {
  return LENGTHS.flatMap((length) => NOISES.map((noise) => gaussianProcess(points, values, length, noise))).reduce(
    (best, fit) => (fit.logLikelihood > best.logLikelihood ? fit : best),
  ).posterior;
}

/** The likelihood leaves out its constant. */
export function gaussianProcess(points: readonly number[][], values: ArrayLike<number>, length: number, noise: number) {
  const covariances = (point: readonly number[]) => points.map((other) => matern(point, other, length));
  // The rows of the covariance's Cholesky factor L. Each is the next point's covariances, whitened by the rows before.
  const lower: Float64Array[] = [];
  const whiten = (vector: ArrayLike<number>) => {
    const white = new Float64Array(points.length);
    for (const [index, row] of lower.entries()) white[index] = (vector[index]! - dot(row, white)) / row[index]!;
    return white;
  };
  for (const [index, point] of points.entries()) {
    const row = whiten(covariances(point));
    row[index] = Math.sqrt(1 + noise - dot(row, row));
    lower.push(row);
  }
  const observed = whiten(values);
  const posterior: Posterior = (point) => {
    const white = whiten(covariances(point));
    return { mean: dot(white, observed), deviation: Math.sqrt(Math.max(1e-12, 1 - dot(white, white))) };
  };
  const logLikelihood = lower.reduce((sum, row, index) => sum - Math.log(row[index]!), -dot(observed, observed) / 2);
  return { posterior, logLikelihood };
}

function matern(a: readonly number[], b: readonly number[], length: number): number {
  const distance = Math.sqrt(5 * a.reduce((sum, value, axis) => sum + (value - b[axis]!) ** 2, 0)) / length;
  return (1 + distance + distance ** 2 / 3) * Math.exp(-distance);
}
