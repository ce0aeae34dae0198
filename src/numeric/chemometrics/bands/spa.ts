import type { Fold } from '../../evaluation/folds.ts';
import { spreadIndices } from '../../matrices.ts';
import { addScaled, dot, indexOfLargest, scale } from '../algebra/vectors.ts';
import type { Bands, Step } from '../contracts.ts';
import { centred, rowsOf, takeColumns, transpose, zeros } from '../matrix.ts';
import { unitColumns } from './unit-columns.ts';

export interface SpaSettings {
  fewest?: number;
  most?: number;
}

const FOLDS = 5;
/** The most multiplications to spend. If starting a chain from every band costs more, the starts are spread evenly. */
const BUDGET = 1.5e9;
const MIN_STARTS = 20;
/** A relative squared length below this is rounding error. */
const EXPLAINED = 1e-12;

/** The successive projections algorithm: the start and length of chain whose linear regression validates best. */
export const spa: Step<SpaSettings, Bands> = {
  fit({ x, y, folds }, { fewest = 5, most = 30 }) {
    const bands = rowsOf(transpose(centred(x)));
    // Each target counts alike, whatever its unit.
    const targets = unitColumns(y);
    const splits = folds(FOLDS);
    const longest = Math.min(most, x.columns);
    const perChain = longest ** 2 * (x.columns / 2 + FOLDS * x.rows);
    const chainFrom = projectionChains(bands, longest);
    let best = { error: Infinity, chain: [0] };
    for (const start of spreadIndices(x.columns, Math.max(MIN_STARTS, Math.floor(BUDGET / perChain)))) {
      const chain = chainFrom(start);
      const errors = validationErrors(
        chain.map((band) => bands[band]!),
        targets,
        splits,
      );
      for (const [last, error] of errors.entries()) {
        if (last + 1 >= Math.min(fewest, chain.length) && error < best.error)
          best = { error, chain: chain.slice(0, last + 1) };
      }
    }
    return { bands: best.chain.sort((a, b) => a - b) };
  },
  apply: ({ bands }, x) => takeColumns(x, bands),
};

/**
 * Builds a chain from a start: each next band has the largest component orthogonal to those before. This is pivoted
 * Cholesky on the bands' Gram matrix, whose columns are cached between chains.
 */
export function projectionChains(bands: readonly Float64Array[], longest: number): (start: number) => number[] {
  const lengths = Float64Array.from(bands, (band) => dot(band, band));
  const floor = EXPLAINED * lengths[indexOfLargest(lengths)]!;
  const products: Float64Array[] = [];
  const room = rowsOf(zeros(longest, bands.length));
  return (start) => {
    const left = lengths.slice();
    const [chain, factors]: [number[], Float64Array[]] = [[], []];
    for (let next = start; chain.length < longest && left[next]! > floor; next = indexOfLargest(left)) {
      products[next] ??= lengths.map((_, other) => dot(bands[other]!, bands[next]!));
      const factor = room[chain.length]!;
      factor.set(products[next]!);
      subtractProjections(factor, factors, next);
      scale(factor, 1 / Math.sqrt(left[next]!));
      for (let band = 0; band < left.length; band++) left[band]! -= factor[band]! * factor[band]!;
      left[next] = 0;
      chain.push(next);
      factors.push(factor);
    }
    return chain;
  };
}

/** Most of the algorithm's time. Taking four factors in each pass halves it. */
function subtractProjections(target: Float64Array, factors: readonly Float64Array[], pivot: number): void {
  let done = 0;
  for (; done + 4 <= factors.length; done += 4) {
    const [a, b, c, d] = [factors[done]!, factors[done + 1]!, factors[done + 2]!, factors[done + 3]!];
    const [ofA, ofB, ofC, ofD] = [a[pivot]!, b[pivot]!, c[pivot]!, d[pivot]!];
    for (let band = 0; band < target.length; band++) {
      target[band]! -= ofA * a[band]! + ofB * b[band]! + ofC * c[band]! + ofD * d[band]!;
    }
  }
  for (const factor of factors.slice(done)) addScaled(target, -factor[pivot]!, factor);
}

/** The held-out sum of squares of a regression on the first 1, 2, … bands, by Gram-Schmidt on each fold's training rows. */
export function validationErrors(bands: Float64Array[], targets: Float64Array[], folds: readonly Fold[]): Float64Array {
  const errors = new Float64Array(bands.length);
  for (const { train, test } of folds) {
    const rows = [...train, ...test];
    const arrange = (column: Float64Array) => {
      const all = new Float64Array(rows.length);
      for (let place = 0; place < rows.length; place++) all[place] = column[rows[place]!]!;
      return { all, seen: all.subarray(0, train.length), unseen: all.subarray(train.length) };
    };
    const residuals = targets.map(arrange);
    const intercept = arrange(new Float64Array(rows.length).fill(1));
    const columns = [intercept, ...bands.map(arrange)];
    const floors = columns.map(({ seen }) => EXPLAINED * dot(seen, seen));
    for (const [place, column] of columns.entries()) {
      const squares = dot(column.seen, column.seen);
      if (squares > floors[place]!) {
        for (const later of [...columns.slice(place + 1), ...residuals]) {
          addScaled(later.all, -dot(later.seen, column.seen) / squares, column.all);
        }
      }
      if (place > 0) errors[place - 1]! += residuals.reduce((sum, { unseen }) => sum + dot(unseen, unseen), 0);
    }
  }
  return errors;
}
