import { say } from '../../messages/index.ts';
import { indexOfLargest } from '../../numeric/chemometrics/algebra/vectors.ts';
import { type Matrix, rowOf } from '../../numeric/chemometrics/matrix.ts';
import { outlierDistances, type Position, positionsOf } from '../../numeric/chemometrics/outliers.ts';
import { predictAuthenticity } from './authenticity/simca.ts';
import { resample } from './axis.ts';
import { refuseLikelyOtherUnit, refuseOtherUnit } from './axis-units.ts';
import { batchWidening, MIN_BATCH } from './batch.ts';
import { doubted } from './intervals.ts';
import { type Ensemble, FORMAT, isSupervised, outputsOf, type SpectralModel } from './model.ts';
import { blocksOf, gradesIn, worstGradeProbability } from './outputs.ts';
import { SpectralRefusal } from './refusal.ts';
import type { Prediction, Spectrum, Task } from './types.ts';

/** Bounds the memory that a kernel model needs for a large batch. */
const ROWS_AT_ONCE = 500;

/** `laboratoryMargin` is the half-width that the laboratory's results call for, if they show drift. */
export function predictSpectra(model: SpectralModel, spectra: readonly Spectrum[], laboratoryMargin = 0): Prediction[] {
  if (!(model.format >= 1 && model.format <= FORMAT)) {
    throw new SpectralRefusal(say('model-format', { format: model.format, known: FORMAT }));
  }
  refuseOtherUnit(model, spectra);
  const predictions: Prediction[] = [];
  const positions: Position[] = [];
  for (let first = 0; first < spectra.length; first += ROWS_AT_ONCE) {
    const x = resample(model.axis, spectra.slice(first, first + ROWS_AT_ONCE));
    const answers = isSupervised(model)
      ? predictMatrix(model, model.task, x).map(({ prediction }) => prediction)
      : predictAuthenticity(model, x);
    for (const [row, answer] of answers.entries()) {
      const { id, sample } = spectra[first + row]!;
      predictions.push({ id, ...(sample && { sample }), ...answer });
    }
    if (isSupervised(model) && model.population) positions.push(...positionsOf(model.novelty, x));
  }
  if (predictions.every(({ outlier }) => outlier)) refuseLikelyOtherUnit(model, spectra);
  if (!isSupervised(model)) return predictions;
  const samples = predictions.map(({ id, sample }, row) => sample ?? `${id} ${row}`);
  const doubts = { batch: batchMargin(model, predictions, positions, samples), laboratory: laboratoryMargin };
  return predictions.map((prediction) => doubted(prediction, model, doubts));
}

/** Each sample counts once, however often it was scanned. */
function batchMargin(
  ensemble: Ensemble,
  predictions: readonly RowPrediction['prediction'][],
  positions: readonly Position[],
  samples: readonly unknown[],
): number {
  const bySample = new Map(
    positions.map((position, row) => [samples[row], { position, value: predictions[row]!.value! }]),
  );
  return bySample.size < MIN_BATCH ? 0 : ensemble.margin * batchWidening(ensemble, [...bySample.values()]);
}

/** As `predictSpectra` would answer if these rows were sent together. `samples` is equal for scans of one sample. */
export function predictAsBatch(
  ensemble: Ensemble,
  task: Task,
  x: Matrix,
  samples: readonly unknown[],
): RowPrediction[] {
  const rows = predictMatrix(ensemble, task, x);
  const predictions = rows.map(({ prediction }) => prediction);
  const doubts = {
    batch: batchMargin(ensemble, predictions, positionsOf(ensemble.novelty, x), samples),
    laboratory: 0,
  };
  return rows.map(({ output, prediction }) => ({ output, prediction: doubted(prediction, ensemble, doubts) }));
}

export interface RowPrediction {
  output: Float64Array;
  prediction: Omit<Prediction, 'id'>;
}

export function predictMatrix(ensemble: Ensemble, task: Task, x: Matrix): RowPrediction[] {
  return readOutputs(ensemble, task, x, outputsOf(ensemble, x));
}

/** The predictions that these outputs for the rows of `x` stand for. */
export function readOutputs(ensemble: Ensemble, task: Task, x: Matrix, outputs: Matrix): RowPrediction[] {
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
