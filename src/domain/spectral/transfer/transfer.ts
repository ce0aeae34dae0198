import { type Message, say } from '../../../messages/index.ts';
import { columnMeans, takeRows } from '../../../numeric/chemometrics/matrix.ts';
import { fitOutlierModel, positionsOf, recentred } from '../../../numeric/chemometrics/outliers.ts';
import { mean } from '../../../numeric/statistics.ts';
import { fitAuthenticity, isAccepted, predictAuthenticity } from '../authenticity/simca.ts';
import { MAX_GENUINE, reportAuthenticity } from '../authenticity/train.ts';
import { batchWidening, populationOf } from '../batch.ts';
import { marginOf, warningsOfDoubt } from '../intervals.ts';
import {
  type AuthenticityModel,
  type Ensemble,
  FORMAT,
  isSupervised,
  type SupervisedModel,
  type Trained,
} from '../model.ts';
import { predictAsBatch, readOutputs } from '../predict.ts';
import { withFilterDefaults } from '../read-recipe.ts';
import { PRESETS, type Recipe } from '../recipe.ts';
import { bandsUsed, listCandidates } from '../report/choices.ts';
import { scoreHeldOut } from '../report/metrics.ts';
import { notesOnFigures } from '../report/notes.ts';
import { MAX_ROWS } from '../training/fitting.ts';
import type { Progress } from '../training/progress.ts';
import { asExamples, subsample, subset, type TrainingSet } from '../training/training-set.ts';
import type { Report, SpectralData } from '../types.ts';
import { chooseMethods } from './choose.ts';
import { blocksOf, countSamples, hasPairs, pairedOf, type Scans, withDifferences, without } from './mixing.ts';
import { joinScans, sharedAxis } from './scans.ts';
import { readStandards, type Standards } from './standards.ts';

export interface TransferInput {
  source: Trained;
  /** The dataset that the model learned from. Without it, only a number's bias and slope can be corrected. */
  training?: SpectralData;
  /** From the other instrument, or from a later batch. */
  scanned: SpectralData;
}

interface Joined extends ReturnType<typeof joinScans> {
  axis: number[];
  standards: Standards;
  /** Of both instruments' rows. */
  ids: string[];
  notes: Message[];
}

/** Makes a model for the instrument, or the batch, that the standards come from. */
export function transferModel({ source, training, scanned }: TransferInput, progress: Progress = () => {}): Trained {
  const { model } = source;
  const standards = readStandards(model.task, scanned, training);
  const axis = sharedAxis(model, scanned, training);
  const joined = {
    ...joinScans(model, axis, scanned, standards, training),
    axis,
    standards,
    ids: [...(training?.ids ?? []), ...scanned.ids],
    notes: [
      ...standards.notes,
      ...(training ? [] : [say('transfer-without-dataset')]),
      ...(axis.length < model.axis.length ? [say('transfer-narrowed', { from: axis[0]!, to: axis.at(-1)! })] : []),
    ],
  };
  return isSupervised(model) ? ofSupervised(model, source.report, joined, progress) : ofAuthenticity(model, joined);
}

const countsOf = (scans: Scans) => ({
  standards: countSamples(scans, scans.standards),
  paired: countSamples(scans, pairedOf(scans)),
});

/** A preset is tuned afresh. A user's own recipe keeps the settings that were found for it. */
function recipeOf({ preset, candidates }: Report, bands: number): Recipe | null {
  return preset === 'auto' ? null : withFilterDefaults(preset ? PRESETS[preset] : candidates[0]!.recipe, bands);
}

/** What is usual on the other instrument: as the differences simulate it, or else as the standards show it. */
function noveltyFor(source: Ensemble, scans: Scans, isNarrowed: boolean): Pick<Ensemble, 'novelty' | 'population'> {
  const isNumber = source.goal.kind === 'number';
  const fitOn = (whole: TrainingSet) => {
    const set = subsample(whole, MAX_ROWS.search);
    const novelty = fitOutlierModel(asExamples(set));
    return { novelty, population: isNumber ? populationOf(novelty, set.x, set.y.values) : undefined };
  };
  if (hasPairs(scans)) {
    const { novelty, population } = fitOn(withDifferences(scans));
    // The simulated spectra's mean is only as sure as the standards make it.
    return { novelty: { ...novelty, typical: { ...novelty.typical!, rows: countsOf(scans).paired } }, population };
  }
  const { novelty, population } =
    scans.training.length > 0 && (isNarrowed || !source.population) ? fitOn(subset(scans.set, scans.training)) : source;
  const { x, y } = subset(scans.set, scans.standards);
  return { novelty: recentred(novelty, x), population: population && { ...population, mean: mean(y.values) } };
}

/** Standards from one corner of the training set say too little of the errors elsewhere. */
function wideningForStandards(source: Ensemble, scans: Scans): number {
  if (source.goal.kind !== 'number' || !hasPairs(scans)) return 1;
  const training = subsample(subset(scans.set, scans.training), MAX_ROWS.search);
  const novelty = fitOutlierModel(asExamples(training));
  const { x, y } = subset(scans.set, [...new Set(pairedOf(scans).map((row) => scans.partners.get(row)!))]);
  const samples = positionsOf(novelty, x).map((position, row) => ({ position, value: y.values[row]! }));
  return batchWidening({ novelty, population: populationOf(novelty, training.x, training.y.values) }, samples);
}

function ofSupervised(source: SupervisedModel, before: Report, joined: Joined, progress: Progress): Trained {
  const { scans, references, axis, first, standards, ids } = joined;
  const { task, goal, unit } = source;
  const isNarrowed = axis.length < source.axis.length;
  const recipe = recipeOf(before, axis.length);
  const { members, outputs, methods, learnt } = chooseMethods(
    { scans, source: isNarrowed ? null : source, recipe },
    progress,
  );
  const measured = subset(scans.set, scans.standards);
  const widening = wideningForStandards(source, scans);
  // A few standards may agree by luck, and no transfer is likely to beat the model on its own instrument.
  const margin =
    goal.kind === 'number'
      ? Math.max(
          source.margin,
          widening * marginOf(outputs.values.map((value, row) => value - measured.y.values[row]!)),
        )
      : 0;
  const ensemble = { goal, members, margin, ...noveltyFor(source, scans, isNarrowed) };

  const test = standards.test.map((row) => first + row);
  const predicted =
    test.length > 0
      ? predictAsBatch(
          ensemble,
          task,
          takeRows(scans.set.x, test),
          standards.test.map((row) => standards.samples[row]),
        )
      : readOutputs(ensemble, task, measured.x, outputs);
  const rows = test.length > 0 ? test : scans.standards;
  const judged = predicted.map((result, place) => ({ ...result, row: rows[place]! }));
  const report = {
    task,
    preset: before.preset,
    judgedOn: test.length > 0 ? ('test-rows' as const) : ('standards' as const),
    rows: {
      trained: scans.training.length + scans.standards.length,
      judged: judged.length,
      blank: 0,
      outliers: judged.filter(({ prediction }) => prediction.outlier).length,
    },
    ...scoreHeldOut(task, references, judged, ids),
    transfer: { ...countsOf(scans), methods },
    axis,
    ...(unit && { unit }),
    meanSpectrum: columnMeans(measured.x),
    bands: bandsUsed(members, axis),
    candidates: learnt[0] ? listCandidates(learnt[0]) : before.candidates,
  };
  const doubts = warningsOfDoubt(predicted.map(({ prediction }) => prediction));
  return {
    model: { format: FORMAT, task, axis, ...(unit && { unit }), ...ensemble },
    report: {
      ...report,
      notes: [
        say(`judged-on-${report.judgedOn}`),
        ...notesOnFigures(report),
        ...doubts,
        ...(widening > 1 ? [say('standards-alike')] : []),
        ...joined.notes,
      ],
    },
  };
}

/** Only `differences` applies, since there is no number to correct. Its folds set the limit for the other instrument. */
function ofAuthenticity(source: AuthenticityModel, { scans, axis, ids, notes }: Joined): Trained {
  const fit = (some: Scans) => fitAuthenticity(subsample(withDifferences(some), MAX_GENUINE), source.task.falseAlarms);
  const { steps, simca } = fit(scans);
  const genuine = new Set(scans.training);
  const acceptance = blocksOf(scans.set, scans.standards).flatMap((block) => {
    const rows = block.filter((row) => genuine.has(scans.partners.get(row)!));
    const predicted = predictAuthenticity(fit(without(scans, block)), takeRows(scans.set.x, rows));
    return predicted.map(({ distance }, place) => ({ id: ids[rows[place]!]!, other: null, test: false, ...distance }));
  });
  const model = { ...source, axis, steps, simca };
  const report = reportAuthenticity(model, takeRows(scans.set.x, scans.standards), {
    judgedOn: 'standards',
    acceptance,
    notes,
  });
  const error = mean(acceptance.map((point) => Number(!isAccepted(point)))) || 0;
  const transfer = { ...countsOf(scans), methods: [{ method: 'differences' as const, error, weight: 1 }] };
  return { model, report: { ...report, transfer } };
}
