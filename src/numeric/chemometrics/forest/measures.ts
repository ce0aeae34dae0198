import { hammingLoss, macroAuc, oneError, rankingLoss } from '../../evaluation/labels.ts';
import { mean } from '../../statistics.ts';
import type { Matrix } from '../matrix.ts';

export const MEASURE_NAMES = ['hamming-loss', 'one-error', 'ranking-loss', 'macro-auc'] as const;
export type MeasureName = (typeof MEASURE_NAMES)[number];

export interface Measure {
  /** Whether it is computed for each label over all rows, or for each row over all labels. */
  unit: 'label' | 'row';
  /** Lower is better. */
  loss(probabilities: Matrix, truth: Matrix): number;
  /** The confidence of one label's or row's probabilities, as a logarithm because their product would underflow. */
  logConfidence(probabilities: Float64Array): number;
}

export const MEASURES: Record<MeasureName, Measure> = {
  'hamming-loss': {
    unit: 'label',
    loss: hammingLoss,
    logConfidence: (probabilities) =>
      Math.log(mean(probabilities.map((probability) => Math.max(probability, 1 - probability)))),
  },
  'one-error': { unit: 'row', loss: oneError, logConfidence: (probabilities) => Math.log(Math.max(...probabilities)) },
  'ranking-loss': { unit: 'row', loss: rankingLoss, logConfidence: logPerfectRanking },
  'macro-auc': {
    unit: 'label',
    loss: (probabilities, truth) => 1 - (macroAuc(probabilities, truth) ?? 1),
    logConfidence: logPerfectRanking,
  },
};

/** The log probability of a perfect ranking, in which every true label scores above every false one. */
function logPerfectRanking(probabilities: Float64Array): number {
  let [allOnes, perfect] = [0, 0];
  for (const probability of probabilities.toSorted().reverse()) {
    allOnes += Math.log(probability);
    perfect = logSum(allOnes, perfect + Math.log(1 - probability));
  }
  return perfect;
}

/** log(eᵃ + eᵇ) */
export function logSum(a: number, b: number): number {
  const larger = Math.max(a, b);
  return larger === -Infinity ? larger : larger + Math.log1p(Math.exp(Math.min(a, b) - larger));
}
