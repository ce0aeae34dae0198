// The laboratory's check of a model, after ISO 12099: a running comparison of predictions with reference results.
import { clamp, mean, sum } from '../../numeric/statistics.ts';
import { COVERAGE, DEVIATIONS, marginOf } from './intervals.ts';

/** The latest results, which decide. */
export const WINDOW = 30;
export const MIN_RESULTS = 5;
/** A control chart's action limit, in standard deviations. */
const ACTION = 3;
/** A smaller bias, in standard deviations, does not matter in practice (Shenk and Westerhaus). */
const LEAST_BIAS = 0.6;
const BY_CHANCE = 0.001;

export interface Control {
  count: number;
  /** Predicted less measured. */
  bias: number;
  biasLimit: number;
  /** How many lie within the model's own interval. */
  inside: number;
  drifted: boolean;
}

/** The chance of this many misses or more. */
function chanceOf(misses: number, trials: number): number {
  let [term, fewer] = [COVERAGE ** trials, 0];
  for (let count = 0; count < misses; count++) {
    fewer += term;
    term *= ((trials - count) / (count + 1)) * ((1 - COVERAGE) / COVERAGE);
  }
  return 1 - fewer;
}

/** `errors` are predicted less measured, oldest first. `margin` is half the width of the model's own interval. */
export function controlOf(errors: readonly number[], margin: number): Control {
  const latest = errors.slice(-WINDOW);
  const [count, deviation] = [latest.length, margin / DEVIATIONS];
  const biasLimit = deviation * Math.max(LEAST_BIAS, ACTION / Math.sqrt(count));
  // One mistyped result must not pass for drift.
  const steadyBias = mean(latest.map((error) => clamp(error, -ACTION * deviation, ACTION * deviation)));
  const inside = sum(latest.map((error) => Number(Math.abs(error) <= margin)));
  const drifted =
    count >= MIN_RESULTS && (Math.abs(steadyBias) > biasLimit || chanceOf(count - inside, count) < BY_CHANCE);
  return { count, bias: mean(latest), biasLimit, inside, drifted };
}

/** The half-width that would have held the latest results. */
export const neededMargin = (errors: readonly number[]) => marginOf(errors.slice(-WINDOW));
