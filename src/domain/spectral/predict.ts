import { say } from '../../messages/index.ts';
import { indexOfLargest } from '../../numeric/chemometrics/algebra/vectors.ts';
import { type Matrix, rowOf } from '../../numeric/chemometrics/matrix.ts';
import { outlierDistances } from '../../numeric/chemometrics/outliers.ts';
import { resample } from './axis.ts';
import { type Ensemble, FORMAT, outputsOf, type SpectralModel } from './model.ts';
import { blocksOf, gradesIn, worstGradeProbability } from './outputs.ts';
import { SpectralRefusal } from './refusal.ts';
import type { Prediction, Spectrum, Task } from './types.ts';

/** Bounds the memory that a kernel model needs for a large batch. */
const BATCH = 500;

export function predictSpectra(model: SpectralModel, spectra: readonly Spectrum[]): Prediction[] {
  if (model.format !== FORMAT) throw new SpectralRefusal(say('model-format', { format: model.format, known: FORMAT }));
  const predictions: Prediction[] = [];
  for (let first = 0; first < spectra.length; first += BATCH) {
    const batch = spectra.slice(first, first + BATCH);
    const predicted = predictMatrix(model, model.task, resample(model.axis, batch));
    predictions.push(...predicted.map(({ prediction }, row) => ({ id: batch[row]!.id, ...prediction })));
  }
  return predictions;
}

export interface RowPrediction {
  output: Float64Array;
  prediction: Omit<Prediction, 'id'>;
}

export function predictMatrix(ensemble: Ensemble, task: Task, x: Matrix): RowPrediction[] {
  const outputs = outputsOf(ensemble, x);
  return outlierDistances(ensemble.novelty, x).map((distance, row) => {
    const output = rowOf(outputs, row);
    const farthest = Math.max(distance.t2, distance.q);
    return { output, prediction: { ...interpret(ensemble, task, output, farthest), outlier: farthest > 1, distance } };
  });
}

function interpret({ goal, margin }: Ensemble, task: Task, output: Float64Array, farthest: number) {
  if (goal.kind === 'class') {
    const own = indexOfLargest(output);
    return { class: goal.classes[own]!, confidence: output[own]! };
  }
  if (task.kind === 'grades') {
    const blocks = blocksOf(goal);
    const grades = gradesIn(output, blocks);
    const grade = Math.max(...grades);
    return {
      grade,
      grades: Object.fromEntries(task.indicators.map(({ column }, index) => [column, grades[index]!])),
      confidence: worstGradeProbability(output, blocks, grade),
    };
  }
  // T² and Q are squared distances, and an extrapolation's error grows at least as fast as the distance.
  const reach = margin * Math.sqrt(Math.max(1, farthest));
  const value = output[0]!;
  return { value, interval: [value - reach, value + reach] as [number, number] };
}
