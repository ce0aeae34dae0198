import type { Objective, Range, Trial } from './space.ts';

/** The last setting changes fastest, in rising order, so that an objective can warm-start from the previous point. */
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
