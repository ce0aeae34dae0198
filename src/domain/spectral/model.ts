import type { Matrix } from '../../numeric/chemometrics/matrix.ts';
import type { OutlierModel } from '../../numeric/chemometrics/outliers.ts';
import { MODELS } from './models.ts';
import { averaged, type Calibration, type Goal, outputsFrom } from './outputs.ts';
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
  /** Their outputs are averaged. */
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

export function outputsOf({ goal, members }: Pick<Ensemble, 'goal' | 'members'>, x: Matrix): Matrix {
  const outputs = members.map(({ steps, model, calibration }) =>
    outputsFrom(MODELS[model.name].learner.predict(model.fitted, applySteps(steps, x)), goal, calibration),
  );
  return averaged(outputs);
}
