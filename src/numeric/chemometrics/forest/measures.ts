import { hammingLoss, macroAuc, oneError, rankingLoss } from '../../evaluation/labels.ts';
import { mean } from '../../statistics.ts';
import type { Matrix } from '../matrix.ts';

export const MEASURE_NAMES = ['hamming-loss', 'one-error', 'ranking-loss', 'macro-auc'] as const;
export type MeasureName = (typeof MEASURE_NAMES)[number];

export interface Measure {
  /** Whether it judges each label over all rows, or each row over all labels. */
  unit: 'label' | 'row';
  /** Lower is better. */
  loss(chances: Matrix, truth: Matrix): number;
  /** Of one unit's chances. A logarithm, because a product over some thousand rows is too small for a double. */
  logConfidence(chances: Float64Array): number;
}

export const MEASURES: Record<MeasureName, Measure> = {
  'hamming-loss': {
    unit: 'label',
    loss: hammingLoss,
    logConfidence: (chances) => Math.log(mean(chances.map((chance) => Math.max(chance, 1 - chance)))),
  },
  'one-error': { unit: 'row', loss: oneError, logConfidence: (chances) => Math.log(Math.max(...chances)) },
  'ranking-loss': { unit: 'row', loss: rankingLoss, logConfidence: logChanceOfOrder },
  'macro-auc': {
    unit: 'label',
    loss: (chances, truth) => 1 - (macroAuc(chances, truth) ?? 1),
    logConfidence: logChanceOfOrder,
  },
};

/** The chance that the order is faultless: that from the highest chance down, the truth is all ones and then all zeros. */
function logChanceOfOrder(chances: Float64Array): number {
  let [allOnes, faultless] = [0, 0];
  for (const chance of chances.toSorted().reverse()) {
    allOnes += Math.log(chance);
    faultless = logSum(allOnes, faultless + Math.log(1 - chance));
  }
  return faultless;
}

/** log(eᵃ + eᵇ) */
export function logSum(a: number, b: number): number {
  const larger = Math.max(a, b);
  return larger === -Infinity ? larger : larger + Math.log1p(Math.exp(Math.min(a, b) - larger));
}
