/** A two-class problem while it is being solved. The weights add up to 0, and each stays from its floor to its ceiling. */
export interface Dual {
  kernel: Float64Array;
  diagonal: Float64Array;
  floor: Float64Array;
  ceiling: Float64Array;
  weights: Float64Array;
  slopes: Float64Array;
}

export function freeRows({ floor, ceiling, weights }: Dual, rows: Int32Array): number[] {
  const free: number[] = [];
  for (const row of rows) if (weights[row]! > floor[row]! && weights[row]! < ceiling[row]!) free.push(row);
  return free;
}

/** The highest slope of a weight that can rise, with its row, and the lowest of one that can fall. */
export function extremes({ floor, ceiling, weights, slopes }: Dual, rows: Int32Array) {
  const found = { rising: -1, steepest: -Infinity, lowest: Infinity };
  for (let place = 0; place < rows.length; place++) {
    const row = rows[place]!;
    if (weights[row]! > floor[row]!) found.lowest = Math.min(found.lowest, slopes[row]!);
    if (weights[row]! < ceiling[row]! && slopes[row]! > found.steepest) {
      found.rising = row;
      found.steepest = slopes[row]!;
    }
  }
  return found;
}

/** Shrinking: sets aside the rows at a bound that no pair could move now. */
export function stillMovable(dual: Dual, active: Int32Array): Int32Array {
  const { floor, ceiling, weights, slopes } = dual;
  const { steepest, lowest } = extremes(dual, active);
  return active.filter((row) =>
    weights[row] === floor[row] ? slopes[row]! >= lowest : weights[row] !== ceiling[row] || slopes[row]! <= steepest,
  );
}

/** Brings back the rows that were set aside, whose slopes have gone stale. */
export function restore({ kernel, weights, slopes }: Dual, signs: Float64Array, all: Int32Array): Int32Array {
  const size = signs.length;
  slopes.set(signs);
  for (let source = 0; source < size; source++) {
    const weight = weights[source]!;
    if (weight === 0) continue;
    for (let row = 0; row < size; row++) slopes[row]! -= weight * kernel[source * size + row]!;
  }
  return all;
}

/** At the optimum, every weight between its bounds has the bias as its slope. With none, any between the extremes. */
export function biasOf(dual: Dual, all: Int32Array): number {
  const free = freeRows(dual, all);
  if (free.length > 0) return free.reduce((sum, row) => sum + dual.slopes[row]!, 0) / free.length;
  const { steepest, lowest } = extremes(dual, all);
  return (steepest + lowest) / 2;
}
