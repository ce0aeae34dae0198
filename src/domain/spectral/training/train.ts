import { say } from '../../../messages/index.ts';
import { columnMeans, takeRows } from '../../../numeric/chemometrics/matrix.ts';
import { readAuthenticityRequest } from '../authenticity/request.ts';
import { trainAuthenticity } from '../authenticity/train.ts';
import { readSpectra } from '../axis.ts';
import { warningsOfDoubt } from '../intervals.ts';
import { FORMAT, type Trained } from '../model.ts';
import { predictAsBatch, predictMatrix } from '../predict.ts';
import { chosenRecipe, withFilterDefaults } from '../read-recipe.ts';
import type { Recipe } from '../recipe.ts';
import { SpectralRefusal } from '../refusal.ts';
import { bandsUsed, listCandidates } from '../report/choices.ts';
import { type HeldOutPrediction, scoreHeldOut } from '../report/metrics.ts';
import { notesOn } from '../report/notes.ts';
import { readTask } from '../targets.ts';
import type { Annotations, Report, TrainingInput, TrainingRequest } from '../types.ts';
import { FOLDS, readGroups } from './groups.ts';
import { learn } from './learn.ts';
import { type Progress, within } from './progress.ts';
import { readReferences } from './references.ts';
import { foldsOf, subset, type TrainingSet } from './training-set.ts';

/** Each outer fold costs a whole training. Above either size, only enough folds are run to give `MIN_HELD_OUT` rows. */
const SMALL_SET = { rows: 250, values: 200_000 };
const MIN_HELD_OUT = 50;

function readRequest(request: TrainingRequest & Annotations) {
  const task = readTask(request);
  return { task, recipe: chosenRecipe(request, task.kind), references: readReferences(task, request) };
}

/** Refuses what can be refused without the spectra, quickly enough to run before a job is queued. */
export function checkTraining(request: TrainingRequest & Annotations): Report['task'] {
  return (request.task === 'authenticity' ? readAuthenticityRequest : readRequest)(request).task;
}

export function trainModel(input: TrainingInput, onProgress: Progress = () => {}): Trained {
  if (input.task === 'authenticity') return trainAuthenticity(input);
  const { task, references, recipe: written } = readRequest(input);
  const { axis, x } = readSpectra(input);
  const recipe = written && withFilterDefaults(written, axis.length);
  const { groups, notes } = readGroups(input, x, references);
  const { goal, y, labels, strata, train, test } = references;
  const set = subset({ goal, x, y, labels, strata, groups, seed: input.seed ?? 0 }, train);
  if (new Set(set.groups).size === 1) throw new SpectralRefusal(say('same-spectra'));

  const outer = test.length > 0 ? [] : outerFolds(set);
  const round = (index: number) => within(onProgress, index / (outer.length + 1), (index + 1) / (outer.length + 1));
  const judged: HeldOutPrediction[] = outer.flatMap((fold, index) => {
    const { ensemble } = learn(subset(set, fold.train), recipe, round(index));
    const predicted = predictMatrix(ensemble, task, takeRows(set.x, fold.test));
    return predicted.map((result, place) => ({ ...result, row: train[fold.test[place]!]! }));
  });
  const learnt = learn(set, recipe, round(outer.length));
  const samples = test.map((row) => input.samples?.[row] ?? row);
  const tested = predictAsBatch(learnt.ensemble, task, takeRows(x, test), samples);
  for (const [place, result] of tested.entries()) judged.push({ ...result, row: test[place]! });
  judged.sort((a, b) => a.row - b.row);
  onProgress(1);

  const unit = input.unit ?? undefined;
  const doubts = warningsOfDoubt(tested.map(({ prediction }) => prediction));
  const report: Omit<Report, 'notes'> = {
    task,
    preset: presetOf(input, recipe),
    judgedOn: test.length > 0 ? 'test-rows' : judged.length < train.length ? 'held-out-rows' : 'outer-folds',
    rows: {
      trained: train.length,
      judged: judged.length,
      blank: x.rows - train.length - test.length,
      outliers: judged.filter(({ prediction }) => prediction.outlier).length,
    },
    ...scoreHeldOut(task, references, judged, input.ids),
    axis,
    ...(unit && { unit }),
    meanSpectrum: columnMeans(set.x),
    bands: bandsUsed(learnt.ensemble.members, axis),
    candidates: listCandidates(learnt),
  };
  return {
    model: { format: FORMAT, task, axis, ...(unit && { unit }), ...learnt.ensemble },
    report: { ...report, notes: [...notesOn(report, references, input.split), ...doubts, ...notes] },
  };
}

function presetOf({ preset }: TrainingRequest, recipe: Recipe | null): Report['preset'] {
  return preset ?? (recipe ? null : 'auto');
}

function outerFolds(set: TrainingSet) {
  const folds = foldsOf(set, FOLDS);
  if (set.x.rows <= SMALL_SET.rows && set.x.values.length <= SMALL_SET.values) return folds;
  const judgedBefore = (fold: number) => folds.slice(0, fold).flatMap(({ test }) => test).length;
  return folds.filter((_, fold) => judgedBefore(fold) < MIN_HELD_OUT);
}
