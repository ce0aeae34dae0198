import { dot } from '../../../numeric/chemometrics/algebra/vectors.ts';
import type { Examples } from '../../../numeric/chemometrics/contracts.ts';
import { centred, type Matrix } from '../../../numeric/chemometrics/matrix.ts';
import type { Member } from '../model.ts';
import { hasKernel, MODELS } from '../models.ts';
import type { ModelRecipe, StepRecipe } from '../recipe.ts';
import { applySteps, type FittedStep, STEPS, selectsBands } from '../steps.ts';
import { type Candidate, learnsLabels } from './candidates.ts';
import { asExamples, subsample, type TrainingSet } from './training-set.ts';

/** Bounds on work that grows faster than the rows. */
export const MAX_ROWS = { search: 800, bands: 1500, kernel: 5000 };

export function fitStep(set: TrainingSet, step: StepRecipe): FittedStep {
  const examples = asExamples(selectsBands(step.name) ? subsample(set, MAX_ROWS.bands) : set);
  return { name: step.name, fitted: STEPS[step.name].fit(examples, step) };
}

export function examplesFor(set: TrainingSet, model: ModelRecipe): Examples {
  return asExamples(set, learnsLabels(set, model) ? set.labels : set.y);
}

export function meanSquaredDistance(x: Matrix): number {
  const { values } = centred(x);
  return (2 * dot(values, values)) / x.rows || 1;
}

/** Gives a model's settings with `relativeGamma` turned into the gamma that suits these rows. */
export function settingsFor(x: Matrix): (model: ModelRecipe) => object {
  let spread: number | undefined;
  return (model) => {
    if (!('relativeGamma' in model)) return model;
    spread ??= meanSquaredDistance(x);
    return { ...model, gamma: model.relativeGamma! / spread };
  };
}

export function fitMember(whole: TrainingSet, { recipe, calibration }: Candidate): Member {
  const { model } = recipe;
  let set = hasKernel(model.name) ? subsample(whole, MAX_ROWS.kernel) : whole;
  const steps = recipe.steps.map((settings) => {
    const step = fitStep(set, settings);
    set = { ...set, x: applySteps([step], set.x) };
    return step;
  });
  const { learner, learns } = MODELS[model.name];
  const fitted = learner.fit(examplesFor(set, model), settingsFor(set.x)(model));
  return {
    steps,
    model: { name: model.name, fitted },
    calibration: learns === 'probabilities' ? { kind: 'none' } : calibration,
  };
}
