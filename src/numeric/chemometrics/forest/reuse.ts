// Measure-aware feature reuse: where a layer is less confident than its threshold, the layer before it keeps its say.
import { mean } from '../../statistics.ts';
import { columnOf, fromColumn, fromRows, indices, type Matrix, rowOf } from '../matrix.ts';
import { logSum, type Measure } from './measures.ts';

/** What a layer says of one row: each forest's chance for each label. */
export type Opinions = Float64Array[];

/** Labels are settled in training, so that a row's answer never depends on the rows predicted with it. */
export type Reuse = { labels: number[] } | { rowsBelow: number };

export const NO_REUSE: Reuse = { labels: [] };

export function consensus(opinions: Opinions): Float64Array {
  return opinions[0]!.map((_, label) => mean(opinions.map((chances) => chances[label]!)));
}

/** The threshold is the mean confidence of the labels or rows on which the layer did worse than the one before. */
export function planReuse(measure: Measure, current: Matrix, previous: Matrix, truth: Matrix): Reuse {
  const byLabel = measure.unit === 'label';
  const part = (matrix: Matrix, unit: number) =>
    byLabel ? fromColumn(columnOf(matrix, unit)) : fromRows([rowOf(matrix, unit)]);
  const lossOf = (chances: Matrix, unit: number) => measure.loss(part(chances, unit), part(truth, unit));
  const units = indices(byLabel ? truth.columns : truth.rows);
  const confidences = units.map((unit) => measure.logConfidence(part(current, unit).values));
  const ofWorse = confidences.filter((_, unit) => lossOf(current, unit) > lossOf(previous, unit));
  const threshold = ofWorse.reduce(logSum, -Infinity) - Math.log(ofWorse.length);
  if (!Number.isFinite(threshold)) return NO_REUSE;
  // A grade's label and its opposite are equally confident but for rounding, and must not part ways at the threshold.
  const below = threshold - 1e-9;
  return byLabel ? { labels: units.filter((label) => confidences[label]! < below) } : { rowsBelow: below };
}

export function applyReuse(reuse: Reuse, measure: Measure, current: Opinions, previous: Opinions): Opinions {
  if ('rowsBelow' in reuse) return measure.logConfidence(consensus(current)) < reuse.rowsBelow ? previous : current;
  return current.map((chances, forest) =>
    chances.map((chance, label) => (reuse.labels.includes(label) ? previous[forest]![label]! : chance)),
  );
}
