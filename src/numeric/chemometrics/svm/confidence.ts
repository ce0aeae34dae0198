import { indexOfLargest } from '../algebra/vectors.ts';
import { indices } from '../matrix.ts';
import { votes } from './one-vs-one.ts';

/** From 1/16 to 64, each √2 times the last. */
const SLOPES = indices(21).map((step) => 2 ** (step / 2 - 4));

/**
 * Each pair's odds are exp(slope × decision), as in Platt scaling, and a class's probability is 1 / (1 + Σ odds against
 * it), normalised. The vote decides the class, so its winner is given the highest probability.
 */
export function classProbabilities(decisions: Float64Array, classes: number, slope: number): Float64Array {
  const against = new Float64Array(classes).fill(1);
  for (let first = 0, pair = 0; first < classes; first++) {
    for (let second = first + 1; second < classes; second++) {
      const odds = Math.exp(Math.max(-300, Math.min(300, slope * decisions[pair++]!)));
      against[first]! += 1 / odds;
      against[second]! += odds;
    }
  }
  const total = against.reduce((sum, odds) => sum + 1 / odds, 0);
  const probabilities = against.map((odds) => 1 / odds / total);
  const [winner, highest] = [indexOfLargest(votes(decisions, classes)), indexOfLargest(probabilities)];
  [probabilities[winner], probabilities[highest]] = [probabilities[highest]!, probabilities[winner]!];
  return probabilities;
}

/** The slope whose confidences best predict which of these held-out rows the vote gets right. */
export function fitSlope(decisions: readonly Float64Array[], truth: readonly number[], classes: number): number {
  // Platt's label smoothing: a few rows without a mistake do not prove certainty.
  const smoothing = 1 / (truth.length + 2);
  const winners = decisions.map((row) => indexOfLargest(votes(row, classes)));
  const likelihoods = SLOPES.map((slope) =>
    decisions.reduce((sum, row, index) => {
      const confidence = Math.min(1 - 1e-6, classProbabilities(row, classes, slope)[winners[index]!]!);
      const outcome = winners[index] === truth[index] ? 1 - smoothing : smoothing;
      return sum + outcome * Math.log(confidence) + (1 - outcome) * Math.log(1 - confidence);
    }, 0),
  );
  return SLOPES[indexOfLargest(likelihoods)]!;
}
