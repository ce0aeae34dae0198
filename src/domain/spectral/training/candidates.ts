import { bestSharpness, logLoss, smoothLabels } from '../../../numeric/chemometrics/calibration.ts';
import { argmaxRows } from '../../../numeric/chemometrics/examples.ts';
import { columnOf, indices, type Matrix, rowOf, rowsOf } from '../../../numeric/chemometrics/matrix.ts';
import { mean, rootMeanSquareError } from '../../../numeric/statistics.ts';
import { MODELS } from '../models.ts';
import { blocksOf, type Calibration, gradesIn, outputsFrom } from '../outputs.ts';
import type { ModelRecipe, Recipe } from '../recipe.ts';
import type { TrainingSet } from './training-set.ts';

/** A recipe with every setting filled in, and how it did on rows that it had not seen. */
export interface Candidate {
  recipe: Recipe;
  calibration: Calibration;
  outputs: Matrix;
  /** The share wrong, or the RMSE. */
  error: number;
  /** Log loss, or the RMSE. Unlike the share wrong, it tells apart models that get the same rows right. */
  loss: number;
  /** What tuning minimises. For grades cut from numbers it is the numbers' error, which is more informative. */
  tuningLoss: number;
}

export function learnsLabels({ goal }: TrainingSet, { name }: ModelRecipe): boolean {
  return goal.kind === 'class' || (goal.kind === 'grades' && MODELS[name].learns === 'labels');
}

/** Calibrates and measures a recipe's cross-validated scores. Pass `calibrated` if they are probabilities already. */
export function evaluate(set: TrainingSet, recipe: Recipe, scores: Matrix, calibrated = false): Candidate {
  const { goal, y } = set;
  if (goal.kind === 'number') {
    const error = lossOf(set, scores);
    return { recipe, calibration: { kind: 'none' }, outputs: scores, error, loss: error, tuningLoss: error };
  }
  const blocks = blocksOf(goal);
  const errorOf = (column: number) =>
    Math.max(1e-9, rootMeanSquareError(columnOf(scores, column), columnOf(y, column)));
  const calibrate = (): Calibration => {
    if (calibrated) return { kind: 'none' };
    if (learnsLabels(set, recipe.model))
      return { kind: 'softmax', sharpness: bestSharpness(scores, smoothLabels(set.labels, blocks), blocks) };
    return { kind: 'cut', errors: indices(y.columns).map(errorOf) };
  };
  const calibration = calibrate();
  const outputs = outputsFrom(scores, goal, calibration);
  const loss = lossOf(set, outputs);
  const tuningLoss = calibration.kind === 'cut' ? mean(calibration.errors) : loss;
  return { recipe, calibration, outputs, error: shareWrong(set, outputs), loss, tuningLoss };
}

export function lossOf({ goal, y, labels }: TrainingSet, outputs: Matrix): number {
  if (goal.kind === 'number') return rootMeanSquareError(outputs.values, y.values);
  return logLoss(outputs, smoothLabels(labels, blocksOf(goal)));
}

export function shareWrong({ goal, labels, strata }: TrainingSet, outputs: Matrix): number {
  if (goal.kind === 'class') return mean(argmaxRows(outputs).map((own, row) => Number(own !== strata[row])));
  const blocks = blocksOf(goal);
  const wrong = rowsOf(outputs).flatMap((output, row) => {
    const measured = gradesIn(rowOf(labels, row), blocks);
    return gradesIn(output, blocks).map((grade, indicator) => Number(grade !== measured[indicator]));
  });
  return mean(wrong);
}

/** A tie goes to the earliest. */
export function best(candidates: readonly Candidate[], cost = ({ tuningLoss }: Candidate) => tuningLoss): Candidate {
  return candidates.reduce((least, candidate) => (cost(candidate) < cost(least) ? candidate : least));
}
