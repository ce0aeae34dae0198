import type { Fold } from '../../evaluation/folds.ts';
import { scoreNumbers } from '../../evaluation/numbers.ts';
import { mean, sum } from '../../statistics.ts';
import type { Examples } from '../contracts.ts';
import { examplesOf } from '../examples.ts';
import { type Matrix, takeRows } from '../matrix.ts';
import { bestComponents, pls } from '../models/pls.ts';
import { pickRows, type SelectionMethod } from './methods.ts';

/** Means over the repeats. RPD is null when a model made no error, or the held-out values were all the same. */
export interface CurvePoint {
  count: number;
  rmse: number;
  rp: number;
  rpd: number | null;
}

const MAX_COMPONENTS = 20;

/** PLS on the first `counts` picks from each repeat's training rows, judged on its test rows. `y` has one column. */
export function curveOf(
  method: SelectionMethod,
  { x, y, random }: Omit<Examples, 'folds'>,
  repeats: readonly Fold[],
  counts: readonly number[],
): CurvePoint[] {
  const scores = repeats.map(({ train, test }, repeat) => {
    const pool = { x: takeRows(x, train), y: takeRows(y, train), random };
    const picks = pickRows(method, pool, Math.max(...counts));
    const [unseen, truth] = [takeRows(x, test), takeRows(y, test)];
    return counts.map((count) => {
      const rows = picks.slice(0, count);
      return evaluate(examplesOf(takeRows(pool.x, rows), takeRows(pool.y, rows), repeat), unseen, truth.values);
    });
  });
  return counts.map((count, step) => {
    const meanOf = (name: 'rmse' | 'rp' | 'rpd') => mean(scores.map((curve) => curve[step]![name]));
    return {
      count,
      rmse: meanOf('rmse'),
      rp: meanOf('rp'),
      rpd: Number.isFinite(meanOf('rpd')) ? meanOf('rpd') : null,
    };
  });
}

function evaluate(picked: Examples, unseen: Matrix, truth: Float64Array) {
  const { components } = bestComponents(picked, MAX_COMPONENTS);
  const predicted = pls.predict(pls.fit(picked, { components }), unseen).values;
  const { rmse, rp, rpd } = scoreNumbers(truth, predicted);
  return { rmse, rp: rp ?? 0, rpd: rpd ?? Number.NaN };
}

/** The area under RMSE against the number picked, by trapezoids. */
export function errorArea(points: readonly CurvePoint[]): number {
  const trapezoid = (to: CurvePoint, at: number) => ((to.count - points[at]!.count) * (to.rmse + points[at]!.rmse)) / 2;
  return sum(points.slice(1).map(trapezoid));
}
