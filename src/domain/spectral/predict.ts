import { indexOfLargest } from '../../numeric/chemometrics/algebra/vectors.ts';
import { type Matrix, rowOf } from '../../numeric/chemometrics/matrix.ts';
import { outlierDistances } from '../../numeric/chemometrics/outliers.ts';
import { blocksOf, chanceOfWorst, gradesIn } from './answers.ts';
import { onAxis } from './axis.ts';
import { answersOf, type Ensemble, FORMAT, type SpectralModel } from './model.ts';
import { SpectralRefusal } from './refusal.ts';
import type { Prediction, Spectrum, Task } from './types.ts';

/** Bounds the memory that a kernel model needs for a large batch. */
const BATCH = 500;

export function predictSpectra(model: SpectralModel, spectra: readonly Spectrum[]): Prediction[] {
  if (model.format !== FORMAT) {
    throw new SpectralRefusal(`This model has format ${model.format}, and this release reads format ${FORMAT}.`);
  }
  const predictions: Prediction[] = [];
  for (let first = 0; first < spectra.length; first += BATCH) {
    const batch = spectra.slice(first, first + BATCH);
    const screened = screen(model, model.task, onAxis(model.axis, batch));
    predictions.push(...screened.map(({ prediction }, row) => ({ id: batch[row]!.id, ...prediction })));
  }
  return predictions;
}

export interface Screened {
  answer: Float64Array;
  prediction: Omit<Prediction, 'id'>;
}

export function screen(ensemble: Ensemble, task: Task, x: Matrix): Screened[] {
  const answers = answersOf(ensemble, x);
  return outlierDistances(ensemble.novelty, x).map((distance, row) => {
    const answer = rowOf(answers, row);
    const farthest = Math.max(distance.t2, distance.q);
    return { answer, prediction: { ...read(ensemble, task, answer, farthest), outlier: farthest > 1, distance } };
  });
}

function read({ goal, margin }: Ensemble, task: Task, answer: Float64Array, farthest: number) {
  if (goal.kind === 'class') {
    const own = indexOfLargest(answer);
    return { class: goal.classes[own]!, confidence: answer[own]! };
  }
  if (task.kind === 'grades') {
    const blocks = blocksOf(goal);
    const grades = gradesIn(answer, blocks);
    const grade = Math.max(...grades);
    return {
      grade,
      grades: Object.fromEntries(task.indicators.map(({ column }, index) => [column, grades[index]!])),
      confidence: chanceOfWorst(answer, blocks, grade),
    };
  }
  // T² and Q are squared distances, and an extrapolation's error grows at least as fast as the distance.
  const reach = margin * Math.sqrt(Math.max(1, farthest));
  const value = answer[0]!;
  return { value, interval: [value - reach, value + reach] as [number, number] };
}
