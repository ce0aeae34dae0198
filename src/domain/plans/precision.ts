// How many random samples an estimate of prevalence needs.
import { normalTail } from '../../numeric/significance.ts';
import { clamp, firstIndex } from '../../numeric/statistics.ts';

export interface Precision {
  confidence: number;
  /** The failure rate that must not go unnoticed. */
  detect: number;
  /** If given, the rate is to be estimated to within this instead. */
  margin?: number;
}

export const USUAL_PRECISION = { confidence: 0.95, detect: 0.01 };
const STEPS = 10_000;

/** The normal quantile that leaves `1 - confidence` in the two tails. */
export function zOf(confidence: number): number {
  return firstIndex(8 * STEPS, (step) => 2 * normalTail(step / STEPS) <= 1 - confidence) / STEPS;
}

/** The lowest failure rate at which this many samples hold a failure, with that confidence. */
export const detectableRate = (samples: number, confidence: number) => 1 - (1 - confidence) ** (1 / samples);

export function samplesNeeded({ confidence, detect, margin }: Precision, probability: number): number {
  if (margin === undefined) return Math.ceil(Math.log(1 - confidence) / Math.log(1 - detect) - 1e-9);
  // A rate below the margin would ask for too few samples to hold any failure.
  const rate = clamp(probability, margin, 1 - margin);
  return Math.ceil((zOf(confidence) ** 2 * rate * (1 - rate)) / margin ** 2);
}
