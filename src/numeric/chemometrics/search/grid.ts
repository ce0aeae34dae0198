import type { Objective, Range, Trial } from './space.ts';

/** The last setting changes fastest, and upwards, so that an objective can carry work from one point to the next. */
export function gridSearch(objective: Objective, ranges: readonly Range[]): Trial[] {
  const points = ranges.reduce<number[][]>(
    (starts, range) => starts.flatMap((start) => valuesOf(range).map((value) => [...start, value])),
    [[]],
  );
  return points.map((point) => ({ point, score: objective(point) }));
}

function valuesOf({ low, high, steps }: Range): number[] {
  return Array.from({ length: steps }, (_, step) => low + ((high - low) * step) / Math.max(1, steps - 1));
}
