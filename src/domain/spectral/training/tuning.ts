import { indices } from '../../../numeric/chemometrics/matrix.ts';
import { MAX_COMPONENTS } from '../../../numeric/chemometrics/models/pls.ts';
import { hasKernel } from '../models.ts';
import type { KernelModel, ModelRecipe, Recipe, SearchRecipe, StepRecipe } from '../recipe.ts';
import { best, type Candidate } from './candidates.ts';
import { advance, advanceAll, startValidation, trialsOf, type Validation } from './cross-validation.ts';
import { FOLDS } from './groups.ts';
import { searchKernel } from './kernel-search.ts';
import { type Progress, within } from './progress.ts';
import type { TrainingSet } from './training-set.ts';

export interface Choice {
  /** Best first. */
  tried: Candidate[];
  kept: Candidate[];
}

const SHRINKAGES = [1, 0.3, 0.1, 0.03, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8];
/** The paper on sample selection validates PLSR on ten. */
const PLS_FOLDS = 10;
/** Shares of the bands for LAR to keep. The paper kept 400 of 701. */
const LAR_SHARES = [1 / 7, 2 / 7, 4 / 7, 6 / 7];
const MAX_LAR_BANDS = 500;

export function tuneRecipe(set: TrainingSet, { steps, model, search }: Recipe, progress: Progress): Choice {
  let validation = startValidation(set, search?.folds ?? (model.name === 'plsr' ? PLS_FOLDS : FOLDS));
  const open = steps.findIndex((step) => step.name === 'lar' && step.bands === undefined);
  const shared = open < 0 ? steps : steps.slice(0, open);
  for (const [index, step] of shared.entries()) {
    validation = advance(validation, step);
    within(progress, 0, 0.4)((index + 1) / shared.length);
  }
  const endings = open < 0 ? [[]] : larSteps(validation).map((step) => [step, ...steps.slice(open + 1)]);
  const tried = endings.map((ending, index) => {
    const candidate = tune(advanceAll(validation, ending), model, search);
    within(progress, 0.4, 1)((index + 1) / endings.length);
    return candidate;
  });
  tried.sort((a, b) => a.loss - b.loss);
  return { tried, kept: tried.slice(0, 1) };
}

function larSteps({ folds }: Validation): StepRecipe[] {
  const { rows, columns } = folds[0]!.train.x;
  const counts = LAR_SHARES.map((share) => Math.ceil(share * Math.min(columns, rows, MAX_LAR_BANDS)));
  return [...new Set(counts)].map((bands) => ({ name: 'lar', bands }));
}

/** Fills in the settings that the model leaves open. Simpler settings come first, and win ties. */
export function tune(validation: Validation, model: ModelRecipe, search: SearchRecipe = { name: 'grid' }): Candidate {
  if (hasKernel(model.name)) {
    return searchKernel(validation, model as KernelModel, search);
  }
  const trial = trialsOf<ModelRecipe>(validation, model);
  return best(openSettings(model).map(trial));
}

function openSettings(model: ModelRecipe): Partial<ModelRecipe>[] {
  if (model.name === 'lda' && !model.shrinkage) return SHRINKAGES.map((shrinkage) => ({ shrinkage }));
  if ((model.name === 'plsr' || model.name === 'pls-da') && !model.components) {
    return indices(MAX_COMPONENTS).map((index) => ({ components: index + 1 }));
  }
  return [{}];
}
