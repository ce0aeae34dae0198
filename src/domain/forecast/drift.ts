import { clamp } from '../../numeric/statistics.ts';
import { STRAY_DATES } from './history.ts';

const HALF_LIFE_DAYS = 120;
/** About as many failures' worth of belief that nothing has drifted. */
const STEADINESS = 5;
const LARGEST_DRIFT = 1;

/**
 * What to add to the log-odds so that the latest samples fail as often as the model says: one Newton step on the
 * intercept, with rows fading by age. `days` ascend.
 */
export function driftOf(days: Int32Array, fails: Int32Array, probabilities: Float64Array): number {
  const latest = days.at(-1 - STRAY_DATES)!;
  let [surplus, information] = [0, STEADINESS];
  for (const [row, probability] of probabilities.entries()) {
    const weight = 2 ** (Math.min(0, days[row]! - latest) / HALF_LIFE_DAYS);
    surplus += weight * (fails[row]! - probability);
    information += weight * probability * (1 - probability);
  }
  return clamp(surplus / information, -LARGEST_DRIFT, LARGEST_DRIFT);
}
