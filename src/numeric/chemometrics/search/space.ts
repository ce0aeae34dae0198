import type { Random } from '../../random.ts';

/** One setting's range. `steps` is how many values a grid tries, both ends included. */
export interface Range {
  low: number;
  high: number;
  steps: number;
}

/** Higher is better. */
export type Objective = (point: readonly number[]) => number;

export interface Trial {
  point: number[];
  score: number;
}

/** Gives every trial, in the order made. */
export type Search = (objective: Objective, ranges: readonly Range[], random: Random) => Trial[];

/** A tie goes to the earliest. */
export function bestTrial(trials: readonly Trial[]): Trial {
  return trials.reduce((best, trial) => (trial.score > best.score ? trial : best));
}

/** Tries the point that lies at `shares` of the way along each range. */
export function tryShares(objective: Objective, ranges: readonly Range[], shares: readonly number[]): Trial {
  const point = ranges.map(({ low, high }, axis) => low + (high - low) * shares[axis]!);
  return { point, score: objective(point) };
}
