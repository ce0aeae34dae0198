/** A two-class problem while it is being solved. The weights add up to 0, and each stays from its floor to its ceiling. */
export interface Dual {
  kernel: Float64Array;
  diagonal: Float64Array;
  floor: Float64Array;
  ceiling: Float64Array;
  weights: Float64Array;
  gradient: Float64Array;
}

export function freeRows({ floor, ceiling, weights }: Dual, rows: Int32Array): number[] {
  const free: number[] = [];
  for (const row of rows) if (weights[row]! > floor[row]! && weights[row]! < ceiling[row]!) free.push(row);
  return free;
}

/** The highest slope of a weight that can rise, with its row, and the lowest of one that can fall. */
export function extremes({ floor, ceiling, weights, gradient }: Dual, rows: Int32Array) {
  const found = { rising: -1, steepest: -Infinity, lowest: Infinity };
  for (let place = 0; place < rows.length; place++) {
    const row = rows[place]!;
    if (weights[row]! > floor[row]!) found.lowest = Math.min(found.lowest, gradient[row]!);
    if (weights[row]! < ceiling[row]! && gradient[row]! > found.steepest) {
      found.rising = row;
      found.steepest = gradient[row]!;
    }
  }
  return found;
}

/** Shrinking: sets aside the rows at a bound that no pair could move now. */
export function shrink(dual: Dual, active: Int32Array): Int32Array {
  const { floor, ceiling, weights, gradient } = dual;
  const { steepest, lowest } = extremes(dual, active);
  return active.filter((row) =>
    weights[row] === floor[row]
      ? gradient[row]! >= lowest
      : weights[row] !== ceiling[row] || gradient[row]! <= steepest,
  );
}

/** Brings back the rows that were set aside, whose slopes have gone stale. */
export function unshrink({ kernel, weights, gradient }: Dual, signs: Float64Array, all: Int32Array): Int32Array {
  const size = signs.length;
  gradient.set(signs);
  for (let source = 0; source < size; source++) {
    const weight = weights[source]!;
    if (weight === 0) continue;
    for (let row = 0; row < size; row++) gradient[row]! -= weight * kernel[source * size + row]!;
  }
  return all;
}

/** At the optimum, every free weight's gradient is the bias. With none free, it is the midpoint of the extremes. */
export function biasOf(dual: Dual, all: Int32Array): number {
  const free = freeRows(dual, all);
  if (free.length > 0) return free.reduce((sum, row) => sum + dual.gradient[row]!, 0) / free.length;
  const { steepest, lowest } = extremes(dual, all);
  return (steepest + lowest) / 2;
}
