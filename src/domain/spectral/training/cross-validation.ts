import { type Matrix, rowOf, takeRows, zeros } from '../../../numeric/chemometrics/matrix.ts';
import { MODELS } from '../models.ts';
import type { ModelRecipe, StepRecipe } from '../recipe.ts';
import { type FittedStep, STEPS } from '../steps.ts';
import { type Candidate, evaluate } from './candidates.ts';
import { examplesFor, fitStep, settingsFor } from './fitting.ts';
import { foldsOf, subset, type TrainingSet } from './training-set.ts';

/** Cross-validation folds after some of a recipe's steps. Each step was fitted on its fold's training rows only. */
export interface Validation {
  set: TrainingSet;
  steps: StepRecipe[];
  folds: { train: TrainingSet; test: Matrix; rows: number[] }[];
}

export function startValidation(set: TrainingSet, count: number): Validation {
  const folds = foldsOf(set, count).map(({ train, test }) => ({
    train: subset(set, train),
    test: takeRows(set.x, test),
    rows: test,
  }));
  return { set, steps: [], folds };
}

export function fitInFolds({ folds }: Validation, step: StepRecipe): FittedStep[] {
  return folds.map(({ train }) => fitStep(train, step));
}

export function advance(validation: Validation, step: StepRecipe, fits = fitInFolds(validation, step)): Validation {
  const folds = validation.folds.map(({ train, test, rows }, fold) => {
    const apply = (x: Matrix) => STEPS[step.name].apply(fits[fold]!.fitted, x);
    return { train: { ...train, x: apply(train.x) }, test: apply(test), rows };
  });
  return { set: validation.set, steps: [...validation.steps, step], folds };
}

export function advanceAll(validation: Validation, steps: readonly StepRecipe[]): Validation {
  return steps.reduce((reached, step) => advance(reached, step), validation);
}

/** Gives a function that cross-validates the model under any settings. */
export function trialsOf<Model extends ModelRecipe>(validation: Validation, base: Model) {
  const { set, steps, folds } = validation;
  const { learner, learns, sweep } = MODELS[base.name];
  const sweeps = folds.map(({ train, test }) => {
    const [examples, settings] = [examplesFor(train, base), settingsFor(train.x)];
    const scoresAt =
      sweep?.(examples, test) ?? ((chosen: object) => learner.predict(learner.fit(examples, chosen), test));
    return (model: Model) => scoresAt(settings(model) as never);
  });
  return (settings: Partial<Model>): Candidate => {
    const model = { ...base, ...settings };
    const scores = inRowOrder(
      validation,
      sweeps.map((sweep) => sweep(model)),
    );
    return evaluate(set, { steps, model }, scores, learns === 'probabilities');
  };
}

/** Joins each fold's scores for its test rows. */
export function inRowOrder({ set, folds }: Validation, parts: readonly Matrix[]): Matrix {
  const scores = zeros(set.x.rows, parts[0]!.columns);
  for (const [fold, part] of parts.entries()) {
    for (const [index, row] of folds[fold]!.rows.entries()) rowOf(scores, row).set(rowOf(part, index));
  }
  return scores;
}
