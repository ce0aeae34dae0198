import { firstIndex } from '../../numeric/statistics.ts';

export const TIER_COUNT = 4;
const STEPS = TIER_COUNT - 1;

/** The tier, counted from 0, in which this closeness has its highest membership. A tie goes to the higher tier. */
export function tierIndex(closeness: number): number {
  return Math.round(closeness * STEPS);
}

/** Σ membership × weight (equation 2). With triangular memberships that is a line through the tiers' peaks. */
export function fuzzyWeight(closeness: number, tierWeights: readonly number[]): number {
  const lower = Math.min(STEPS - 1, Math.floor(closeness * STEPS));
  return tierWeights[lower]! + (closeness * STEPS - lower) * (tierWeights[lower + 1]! - tierWeights[lower]!);
}

/** The closeness of a detection with no limit: from 0 to the second tier's peak, by its rank among the amounts. */
export function closenessByRank(amount: number, amounts: readonly number[]): number {
  const below = firstIndex(amounts.length, (index) => amounts[index]! >= amount);
  const upTo = firstIndex(amounts.length, (index) => amounts[index]! > amount);
  return (below + upTo + 1) / (2 * amounts.length + 2) / STEPS;
}
