// Empirical Bayes for ratios of observed to expected counts (Clayton and Kaldor, 1987). The true ratios are taken to be
// gamma-distributed around 1. The prior's strength is as if that many more were both expected and observed.
import { Z_95 } from './statistics.ts';

interface Count {
  observed: number;
  expected: number;
}

/** From 1 to 64, in steps of 19%. Without an upper bound, no count could move its ratio where all seem alike. */
const STRENGTHS = Array.from({ length: 25 }, (_, step) => 2 ** (step / 4));

/** The negative binomial's, less the terms that do not depend on the strength. */
function logLikelihood(counts: Count[], strength: number): number {
  let total = 0;
  for (const { observed, expected } of counts) {
    total -= strength * Math.log1p(expected / strength);
    for (let seen = 0; seen < observed; seen++) total += Math.log((strength + seen) / (strength + expected));
  }
  return total;
}

/** The strength that makes the counts likeliest. */
export function fitRatioPrior(counts: Count[]): number {
  const likelihoods = STRENGTHS.map((strength) => logLikelihood(counts, strength));
  return STRENGTHS[likelihoods.indexOf(Math.max(...likelihoods))]!;
}

/** The posterior's mean and 95% interval, by Wilson and Hilferty's approximation to the gamma. */
export function shrunkRatio({ observed, expected }: Count, strength: number) {
  const shape = strength + observed;
  const ratio = shape / (strength + expected);
  const at = (z: number) => ratio * (1 - 1 / (9 * shape) + z / (3 * Math.sqrt(shape))) ** 3;
  return { ratio, interval: [at(-Z_95), at(Z_95)] };
}
