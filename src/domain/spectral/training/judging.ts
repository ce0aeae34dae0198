import { bestSharpness, logLoss, smoothLabels } from '../../../numeric/chemometrics/calibration.ts';
import { argmaxRows } from '../../../numeric/chemometrics/examples.ts';
import { columnOf, indices, type Matrix, rowOf, rowsOf } from '../../../numeric/chemometrics/matrix.ts';
import { mean, rootMeanSquareError } from '../../../numeric/statistics.ts';
import { answersFrom, blocksOf, type Calibration, gradesIn } from '../answers.ts';
import { MODELS } from '../models.ts';
import type { ModelRecipe, Recipe } from '../recipe.ts';
import type { TrainingSet } from './training-set.ts';

/** A recipe with every setting filled in, and how it did on rows that it had not seen. */
export interface Candidate {
  recipe: Recipe;
  calibration: Calibration;
  answers: Matrix;
  /** The share wrong, or the RMSE. */
  error: number;
  /** Log loss, or the RMSE. Unlike the share wrong, it tells apart models that get the same rows right. */
  loss: number;
  /** What settings are tuned by. Numbers say more than the grades that are cut from them. */
  misfit: number;
}

export function learnsLabels({ goal }: TrainingSet, { name }: ModelRecipe): boolean {
  return goal.kind === 'class' || (goal.kind === 'grades' && MODELS[name].learns === 'labels');
}

/** `calibrated` scores are chances already. */
export function judge(set: TrainingSet, recipe: Recipe, scores: Matrix, calibrated = false): Candidate {
  const { goal, y } = set;
  if (goal.kind === 'number') {
    const error = lossOf(set, scores);
    return { recipe, calibration: { kind: 'none' }, answers: scores, error, loss: error, misfit: error };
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
  const answers = answersFrom(scores, goal, calibration);
  const loss = lossOf(set, answers);
  const misfit = calibration.kind === 'cut' ? mean(calibration.errors) : loss;
  return { recipe, calibration, answers, error: shareWrong(set, answers), loss, misfit };
}

export function lossOf({ goal, y, labels }: TrainingSet, answers: Matrix): number {
  if (goal.kind === 'number') return rootMeanSquareError(answers.values, y.values);
  return logLoss(answers, smoothLabels(labels, blocksOf(goal)));
}

function shareWrong({ goal, labels, strata }: TrainingSet, answers: Matrix): number {
  if (goal.kind === 'class') return mean(argmaxRows(answers).map((own, row) => Number(own !== strata[row])));
  const blocks = blocksOf(goal);
  const wrong = rowsOf(answers).flatMap((answer, row) => {
    const measured = gradesIn(rowOf(labels, row), blocks);
    return gradesIn(answer, blocks).map((grade, indicator) => Number(grade !== measured[indicator]));
  });
  return mean(wrong);
}

/** Of equals, the earliest. */
export function best(candidates: readonly Candidate[], cost = ({ misfit }: Candidate) => misfit): Candidate {
  return candidates.reduce((least, candidate) => (cost(candidate) < cost(least) ? candidate : least));
}
