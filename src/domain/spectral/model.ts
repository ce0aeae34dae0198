import type { Matrix } from '../../numeric/chemometrics/matrix.ts';
import type { OutlierModel } from '../../numeric/chemometrics/outliers.ts';
import { answersFrom, averaged, type Calibration, type Goal } from './answers.ts';
import { MODELS } from './models.ts';
import type { ModelRecipe } from './recipe.ts';
import { applySteps, type FittedStep } from './steps.ts';
import type { Task } from './types.ts';

export const FORMAT = 1;

/** One recipe, fitted. */
export interface Member {
  steps: FittedStep[];
  model: { name: ModelRecipe['name']; fitted: object };
  calibration: Calibration;
}

export interface Ensemble {
  goal: Goal;
  /** Their answers are averaged. */
  members: Member[];
  novelty: OutlierModel;
  /** For a number: half the width of its interval. */
  margin: number;
}

/** Plain JSON, and all that a prediction needs. */
export interface SpectralModel extends Ensemble {
  format: typeof FORMAT;
  task: Task;
  /** Ascending. */
  axis: number[];
}

export function answersOf({ goal, members }: Pick<Ensemble, 'goal' | 'members'>, x: Matrix): Matrix {
  const answers = members.map(({ steps, model, calibration }) =>
    answersFrom(MODELS[model.name].learner.predict(model.fitted, applySteps(steps, x)), goal, calibration),
  );
  return averaged(answers);
}
