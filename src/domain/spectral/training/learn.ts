import { fitOutlierModel } from '../../../numeric/chemometrics/outliers.ts';
import { populationOf } from '../batch.ts';
import { marginOf } from '../intervals.ts';
import type { Ensemble } from '../model.ts';
import { averaged } from '../outputs.ts';
import type { Recipe } from '../recipe.ts';
import { chooseRecipes } from './auto.ts';
import { fitMember, MAX_ROWS } from './fitting.ts';
import { type Progress, within } from './progress.ts';
import { asExamples, subsample, type TrainingSet } from './training-set.ts';
import { type Choice, tuneRecipe } from './tuning.ts';

export interface FittedChoice extends Choice {
  ensemble: Ensemble;
}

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
  const ensemble: Ensemble = { goal: set.goal, members, novelty: fitOutlierModel(asExamples(sample)), margin: 0 };
  if (set.goal.kind === 'number') {
    const { values } = averaged(kept.map(({ outputs }) => outputs));
    ensemble.margin = marginOf(values.map((value, row) => value - sample.y.values[row]!));
    ensemble.population = populationOf(ensemble.novelty, sample.x, sample.y.values);
  }
  return { ensemble, tried, kept };
}
