import type { Matrix } from '../../numeric/chemometrics/matrix.ts';
import type { OutlierModel } from '../../numeric/chemometrics/outliers.ts';
import type { Simca } from '../../numeric/chemometrics/simca.ts';
import type { Population } from './batch.ts';
import { MODELS } from './models.ts';
import { averaged, type Calibration, type Goal, outputsFrom } from './outputs.ts';
import type { ModelRecipe } from './recipe.ts';
import { applySteps, type FittedStep } from './steps.ts';
import type { AuthenticityTask, Report, Task } from './types.ts';

/** Format 2 adds authenticity, and the steps, corrections and weights of a transfer. */
export const FORMAT = 2;

/** One recipe, fitted. */
export interface Member {
  steps: FittedStep[];
  model: { name: ModelRecipe['name']; fitted: object };
  calibration: Calibration;
  /** In the average. 1 unless given. */
  weight?: number;
}

export interface Ensemble {
  goal: Goal;
  /** Their outputs are averaged. */
  members: Member[];
  novelty: OutlierModel;
  /** For a number: half the width of its interval. */
  margin: number;
  /** For a number. Models of release 0.2.0 lack it, and so take no account of a batch's shift. */
  population?: Population;
}

interface Stored {
  format: number;
  /** Ascending. */
  axis: number[];
  /** Of the axis, where the training files told. */
  unit?: string;
}

/** Learned from reference values. */
export interface SupervisedModel extends Stored, Ensemble {
  task: Task;
}

export interface AuthenticityModel extends Stored {
  task: AuthenticityTask;
  steps: FittedStep[];
  simca: Simca;
}

/** Plain JSON, and all that a prediction needs. */
export type SpectralModel = SupervisedModel | AuthenticityModel;

export interface Trained {
  model: SpectralModel;
  report: Report;
}

export const isSupervised = (model: SpectralModel): model is SupervisedModel => model.task.kind !== 'authenticity';

export function outputsOf({ goal, members }: Pick<Ensemble, 'goal' | 'members'>, x: Matrix): Matrix {
  const outputs = members.map(({ steps, model, calibration }) =>
    outputsFrom(MODELS[model.name].learner.predict(model.fitted, applySteps(steps, x)), goal, calibration),
  );
  return averaged(
    outputs,
    members.map(({ weight = 1 }) => weight),
  );
}
