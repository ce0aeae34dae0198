import { clamp } from '../../numeric/statistics.ts';
import { STRAY_DATES } from './history.ts';

/** A shorter one follows the seasons' foods, and adds noise. */
const HALF_LIFE_DAYS = 365;
/** The strength of the prior that nothing has drifted, roughly in failures. */
const PRIOR_STRENGTH = 5;
const MAX_DRIFT = 1;

/**
 * What to add to the log-odds so that the latest samples fail as often as the model says: one Newton step on the
 * intercept, with rows fading by age. `days` ascend.
 */
export function driftOf(days: Int32Array, fails: Int32Array, probabilities: Float64Array): number {
  const latest = days.at(-1 - STRAY_DATES)!;
  let [surplus, information] = [0, PRIOR_STRENGTH];
  for (const [row, probability] of probabilities.entries()) {
    const weight = 2 ** (Math.min(0, days[row]! - latest) / HALF_LIFE_DAYS);
    surplus += weight * (fails[row]! - probability);
    information += weight * probability * (1 - probability);
  }
  return clamp(surplus / information, -MAX_DRIFT, MAX_DRIFT);
}
