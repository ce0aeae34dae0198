import { fitOutlierModel } from '../../../numeric/chemometrics/outliers.ts';
import { mean, quantile } from '../../../numeric/statistics.ts';
import type { Ensemble } from '../model.ts';
import { averaged } from '../outputs.ts';
import type { Recipe } from '../recipe.ts';
import { chooseRecipes } from './auto.ts';
import type { Candidate } from './candidates.ts';
import { fitMember, MAX_ROWS } from './fitting.ts';
import { type Progress, within } from './progress.ts';
import { asExamples, subsample, type TrainingSet } from './training-set.ts';
import { type Choice, tuneRecipe } from './tuning.ts';

export interface FittedChoice extends Choice {
  ensemble: Ensemble;
}

const COVERAGE = 0.95;
const SEARCH_SHARE = 0.9;

/** Makes every choice, and fits, on these rows alone. Without a recipe, it chooses some. */
export function learn(set: TrainingSet, recipe: Recipe | null, progress: Progress): FittedChoice {
  const sample = subsample(set, MAX_ROWS.search);
  const searching = within(progress, 0, SEARCH_SHARE);
  const { tried, kept } = recipe ? tuneRecipe(sample, recipe, searching) : chooseRecipes(sample, searching);
  const members = kept.map((candidate, index) => {
    within(progress, SEARCH_SHARE, 1)(index / kept.length);
    return fitMember(set, candidate);
  });
  const margin = set.goal.kind === 'number' ? marginOf(sample, kept) : 0;
  return { ensemble: { goal: set.goal, members, novelty: fitOutlierModel(asExamples(sample)), margin }, tried, kept };
}

/**
 * The conformal quantile of the cross-validated errors. With few rows that is unreliable, so it is at least Student's t
 * interval for normal errors.
 */
function marginOf({ y }: TrainingSet, kept: Candidate[]): number {
  const { values } = averaged(kept.map(({ outputs }) => outputs));
  const errors = values.map((value, row) => Math.abs(value - y.values[row]!)).sort();
  const rows = errors.length;
  const student = 1.96 + 2.4 / rows + 3 / rows ** 2;
  const normal = student * Math.sqrt(mean(errors.map((error) => error ** 2)));
  return Math.max(normal, quantile(errors, Math.min(1, (COVERAGE * (rows + 1)) / rows)));
}
