import { type Components, fewerComponents } from '../../../numeric/chemometrics/steps/pca.ts';
import { MODELS } from '../models.ts';
import type { ModelRecipe, StepRecipe, TaskKind } from '../recipe.ts';
import type { Candidate } from './candidates.ts';
import { advance, advanceAll, fitInFolds, startValidation, trialsOf, type Validation } from './cross-validation.ts';
import { selectEnsemble } from './ensemble.ts';
import { FOLDS } from './groups.ts';
import { hillClimb } from './kernel-search.ts';
import type { Progress } from './progress.ts';
import type { TrainingSet } from './training-set.ts';
import { type Choice, tune } from './tuning.ts';

/** Tried after every preprocessing. */
const LINEAR: Record<TaskKind, ModelRecipe[]> = {
  class: [{ name: 'pls-da' }, { name: 'lda' }],
  number: [{ name: 'plsr' }],
  grades: [{ name: 'plsr' }],
};

/** Slower to tune, so tried only where kernel ridge did best. */
const SLOW_MODELS: Record<TaskKind, ModelRecipe[]> = {
  class: [{ name: 'svm' }, { name: 'kernel-elm' }],
  number: [{ name: 'kernel-elm' }],
  grades: [{ name: 'deep-forest' }],
};

/** A kernel model stores its training rows, so PCA shrinks them first. Whitening lets minor components count. */
const PROJECTIONS = [
  { name: 'pca', components: 40 },
  { name: 'pca', components: 20, whiten: true },
  { name: 'pca', components: 10, whiten: true },
] as const;

/** Above this, three folds rank candidates nearly as well as five, in half the time. */
const MANY_ROWS = 500;

/** Cross-validates preprocessing × models on the same folds, and keeps a few to average. */
export function chooseRecipes(set: TrainingSet, progress: Progress): Choice {
  const start = startValidation(set, set.x.rows > MANY_ROWS ? 3 : FOLDS);
  const options = preprocessings(set.x.columns);
  const tried: Candidate[] = [];
  let best: { validation: Validation; loss: number } | undefined;
  for (const [index, steps] of options.entries()) {
    const prepared = advanceAll(start, steps);
    tried.push(...LINEAR[set.goal.kind].map((model) => tune(prepared, model)));
    for (const validation of projections(prepared)) {
      const candidate = hillClimb(validation, { name: 'kernel-ridge' });
      tried.push(candidate);
      if (!best || candidate.loss < best.loss) best = { validation, loss: candidate.loss };
    }
    progress((index + 1) / (options.length + 2));
  }
  tried.push(...SLOW_MODELS[set.goal.kind].map((model) => tuneSlowModel(best!.validation, model)));
  tried.sort((a, b) => a.loss - b.loss);
  return { tried, kept: selectEnsemble(set, tried) };
}

/** An SVM is tuned on votes, but the ensemble averages probabilities, so it is cross-validated again for those. */
function tuneSlowModel(validation: Validation, model: ModelRecipe): Candidate {
  const tuned = tune(validation, model);
  return MODELS[model.name].learns === 'probabilities' ? trialsOf(validation, tuned.recipe.model)({}) : tuned;
}

function preprocessings(bands: number): StepRecipe[][] {
  const [snv, msc, standardise] = [{ name: 'snv' }, { name: 'msc' }, { name: 'standardise' }] as const;
  const plain = [[], [standardise], [snv], [snv, standardise], [msc]];
  if (bands < 10) return plain;
  // The axis does not say how wide the peaks are, so there is a narrow window and a wide one.
  const odd = (width: number) => 2 * Math.round(Math.min(width, 100) / 2) + 1;
  const [narrow, wide] = [odd(Math.max(4, bands / 60)), odd(Math.max(bands < 30 ? 6 : 12, bands / 22))];
  const filter = (window: number, derivative: number) =>
    ({ name: 'savitzky-golay', window, order: 2, derivative }) as const;
  const [first, second] = [filter(narrow, 1), filter(wide, 2)];
  return [
    ...plain,
    [first],
    [first, standardise],
    [first, snv],
    [snv, first],
    [filter(narrow, 2)],
    [second],
    [second, standardise],
    [second, snv],
    [snv, second],
  ];
}

/** One PCA in each fold serves them all. */
function projections(validation: Validation): Validation[] {
  const widest = fitInFolds(validation, PROJECTIONS[0]);
  return PROJECTIONS.map((step) => {
    const fits = widest.map(({ name, fitted }) => ({ name, fitted: fewerComponents(fitted as Components, step) }));
    return advance(validation, step, fits);
  });
}
