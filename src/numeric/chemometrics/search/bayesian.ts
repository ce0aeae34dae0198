import { shuffled } from '../../random.ts';
import { clamp, moments } from '../../statistics.ts';
import { indexOfLargest } from '../algebra/vectors.ts';
import { indices } from '../matrix.ts';
import { fitGaussianProcess } from './gaussian-process.ts';
import { type Search, tryShares } from './space.ts';

const FIRST_TRIALS = 8;
const TRIALS = 28;
const CANDIDATES = 200;
const NEARBY = 0.1;

/** Starts from a Latin hypercube, then tries where a Gaussian process of the scores expects the most improvement. */
export const bayesianSearch: Search = (objective, ranges, random) => {
  const slices = ranges.map(() => shuffled(indices(FIRST_TRIALS), random));
  const tried = indices(FIRST_TRIALS).map((trial) => slices.map((order) => (order[trial]! + random()) / FIRST_TRIALS));
  const trials = tried.map((shares) => tryShares(objective, ranges, shares));
  while (trials.length < TRIALS) {
    const scores = Float64Array.from(trials, ({ score }) => score);
    const { mean, deviation } = moments(scores);
    const standard = scores.map((score) => (score - mean) / (deviation || 1));
    const best = indexOfLargest(standard);
    const posterior = fitGaussianProcess(tried, standard);
    // A quarter of the candidates lie near the best point, where chance alone would put too few to refine it.
    const candidates = indices(CANDIDATES).map((index) =>
      tried[best]!.map((share) => (index % 4 ? random() : clamp(share + NEARBY * (2 * random() - 1), 0, 1))),
    );
    const gains = candidates.map((shares) => expectedImprovement(posterior(shares), standard[best]!));
    tried.push(candidates[indexOfLargest(gains)]!);
    trials.push(tryShares(objective, ranges, tried.at(-1)!));
  }
  return trials;
};

/** The mean of max(0, score − best), for a normally distributed score. */
export function expectedImprovement({ mean, deviation }: { mean: number; deviation: number }, best: number): number {
  const z = (mean - best) / deviation;
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  // The tail beyond |z|, to 10⁻⁷ (Abramowitz and Stegun 26.2.17).
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const tail =
    density * t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));
  return deviation * (z * (z > 0 ? 1 - tail : tail) + density);
}
