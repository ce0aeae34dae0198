import { addScaled, dot, indexOfLargest, scale, unit } from '../algebra/vectors.ts';
import type { Bands, Step } from '../contracts.ts';
import { indices, type Matrix, takeColumns } from '../matrix.ts';
import { unitColumns } from './unit-columns.ts';

export interface LarSettings {
  /** The default is the paper's share, 400 of 701. Fewer are kept if the data's rank is lower. */
  bands?: number;
}

const PAPER_SHARE = 400 / 701;
/** A unit band whose squared residual is below this is a combination of the bands already chosen. */
const EXPLAINED = 1e-16;

/** Keeps the bands that least angle regression brings in first. */
export const lar: Step<LarSettings, Bands> = {
  fit: ({ x, y }, { bands = Math.ceil(PAPER_SHARE * x.columns) }) => ({
    bands: larOrder(x, y, bands).sort((a, b) => a - b),
  }),
  apply: ({ bands }, x) => takeColumns(x, bands),
};

/**
 * The order of entry, on centred bands of length 1. With several targets or classes, a band's correlation is the length
 * of its correlations with all of them.
 */
export function larOrder(x: Matrix, y: Matrix, count: number): number[] {
  const bands = unitColumns(x);
  const targets = unitColumns(y);
  // Each step moves the fit toward the least-squares fit on the chosen bands, so correlations change linearly.
  const now = bands.map((band) => Float64Array.from(targets, (target) => dot(band, target)));
  const atLeastSquares = now.map((correlations) => correlations.slice());
  const order = [indexOfLargest(now.map((correlations) => dot(correlations, correlations)))];
  let waiting = indices(x.columns);
  while (order.length < Math.min(count, x.rows - 1)) {
    const newest = order.at(-1)!;
    const direction = unit(bands[newest]!.slice());
    const explained = Float64Array.from(targets, (target) => dot(direction, target));
    for (const band of waiting) {
      const share = dot(bands[band]!, direction);
      addScaled(bands[band]!, -share, direction);
      addScaled(atLeastSquares[band]!, -share, explained);
    }
    waiting = waiting.filter((band) => dot(bands[band]!, bands[band]!) > EXPLAINED);

    const level = dot(now[newest]!, now[newest]!);
    const reaches = waiting.map((band) => stepToTie(now[band]!, atLeastSquares[band]!, level));
    const first = indexOfLargest(reaches.map((reach) => -reach));
    // Past this, the targets are fitted to rounding error.
    if (!(reaches[first]! < 1e9)) break;
    for (const band of waiting) {
      addScaled(now[band]!, reaches[first]!, atLeastSquares[band]!);
      scale(now[band]!, 1 / (1 + reaches[first]!));
    }
    order.push(waiting[first]!);
  }
  return order;
}

/** The s at which |now + s · end|² reaches `level`. The fit has then gone s / (1 + s) of the way. */
function stepToTie(now: Float64Array, end: Float64Array, level: number): number {
  const [a, b, shortfall] = [dot(end, end), dot(now, end), Math.max(0, level - dot(now, now))];
  return a > 0 ? (Math.sqrt(b * b + a * shortfall) - b) / a : Infinity;
}
