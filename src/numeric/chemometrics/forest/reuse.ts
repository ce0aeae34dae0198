// Measure-aware feature reuse: where a layer's confidence is below a threshold, the previous layer's output is kept.
import { mean } from '../../statistics.ts';
import { columnOf, fromColumn, fromRows, indices, type Matrix, rowOf } from '../matrix.ts';
import { logSum, type Measure } from './measures.ts';

/** A layer's output for one row: each forest's probability for each label. */
export type LayerOutput = Float64Array[];

/** The labels to reuse are fixed in training, so a prediction never depends on the other rows of its batch. */
export type Reuse = { labels: number[] } | { rowsBelow: number };

export const NO_REUSE: Reuse = { labels: [] };

export function meanOutput(outputs: LayerOutput): Float64Array {
  return outputs[0]!.map((_, label) => mean(outputs.map((probabilities) => probabilities[label]!)));
}

/** The threshold is the mean confidence of the labels or rows on which the layer did worse than the one before. */
export function planReuse(measure: Measure, current: Matrix, previous: Matrix, truth: Matrix): Reuse {
  const byLabel = measure.unit === 'label';
  const part = (matrix: Matrix, unit: number) =>
    byLabel ? fromColumn(columnOf(matrix, unit)) : fromRows([rowOf(matrix, unit)]);
  const lossOf = (probabilities: Matrix, unit: number) => measure.loss(part(probabilities, unit), part(truth, unit));
  const units = indices(byLabel ? truth.columns : truth.rows);
  const confidences = units.map((unit) => measure.logConfidence(part(current, unit).values));
  const ofWorse = confidences.filter((_, unit) => lossOf(current, unit) > lossOf(previous, unit));
  const threshold = ofWorse.reduce(logSum, -Infinity) - Math.log(ofWorse.length);
  if (!Number.isFinite(threshold)) return NO_REUSE;
  // A label and its complement have equal confidence up to rounding. The margin keeps both on one side.
  const below = threshold - 1e-9;
  return byLabel ? { labels: units.filter((label) => confidences[label]! < below) } : { rowsBelow: below };
}

export function applyReuse(reuse: Reuse, measure: Measure, current: LayerOutput, previous: LayerOutput): LayerOutput {
  if ('rowsBelow' in reuse) return measure.logConfidence(meanOutput(current)) < reuse.rowsBelow ? previous : current;
  return current.map((probabilities, forest) =>
    probabilities.map((probability, label) => (reuse.labels.includes(label) ? previous[forest]![label]! : probability)),
  );
}
