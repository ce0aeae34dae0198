import { spreadIndices } from '../../numeric/matrices.ts';
import type { Dataset } from '../columnar/dataset.ts';
import type { Rules } from '../samples/rules.ts';
import { chooseDesign } from './design.ts';
import { driftOf } from './drift.ts';
import { featureMatrix } from './features.ts';
import { historyOf, judgedAsOn, knownBefore, ratedRows } from './history.ts';
import { baseRateModel, type ForecastModel, fitModel, probabilitiesOf, shiftBaseline } from './model.ts';
import { numberColumns, type Profiles } from './profiles.ts';
import { SegmentStats } from './segment-stats.ts';

/** A model needs this many failures, and as many passes, among its training examples. */
export const MIN_OF_EACH_VERDICT = 20;
/** A sample is a training example only if this many others were known before its date. */
const MIN_HISTORY = 20;
/** More rows of one verdict add time and no accuracy. */
const MAX_OF_EACH_VERDICT = 16_000;

export type TrainingData = ReturnType<typeof prepareTraining>;

/** A program's samples, laid out to learn from. Samples are numbered as in `history`. */
export function prepareTraining(dataset: Dataset, rules: Rules) {
  const { day, dateIsDefault } = dataset.table.samples;
  const rows = ratedRows(dataset.table);
  const { design, excluded } = chooseDesign(dataset, rows, rules);
  const history = historyOf(design, dataset, rules, rows);
  const profiles: Profiles = {
    day: rows.map((row) => day[row]!),
    codes: history.codes,
    numbers: numberColumns(design, dataset).map((numbers) => Float64Array.from(rows, (row) => numbers[row]!)),
  };
  // With a default date we can't tell what came earlier, so such a sample is in the history but is never an example.
  const examples = spreadIndices(rows.length)
    .filter((sample) => !dateIsDefault[rows[sample]!] && knownBefore(history, profiles.day[sample]!) >= MIN_HISTORY)
    .sort((a, b) => profiles.day[a]! - profiles.day[b]!);
  return { design, excluded, history, profiles, examples, stats: new SegmentStats(design, history) };
}

function baseRatesBefore({ design, stats }: TrainingData, day: number): ForecastModel {
  stats.moveTo(day);
  return baseRateModel(design, stats.failureRate);
}

/**
 * Learns from the samples whose verdicts were known before `day`, under the limits then in force. Under their own limits,
 * it would learn to expect failures that the law has since done away with.
 */
export function learnBefore(data: TrainingData, day: number): ForecastModel {
  const { design, profiles, examples } = data;
  const history = judgedAsOn(data.history, Math.min(day, data.history.knownDay.at(-1)! + 1));
  const stats = data.history.revisions.length > 0 ? new SegmentStats(design, history) : data.stats;
  function subsample(fails: number) {
    const all = examples.filter((sample) => history.fails[sample] === fails && history.knownDay[sample]! < day);
    const kept = spreadIndices(all.length, MAX_OF_EACH_VERDICT).map((index) => all[index]!);
    return { kept, share: kept.length / all.length };
  }
  const [passes, failures] = [subsample(0), subsample(1)];
  if (Math.min(passes.kept.length, failures.kept.length) < MIN_OF_EACH_VERDICT) return baseRatesBefore(data, day);

  const samples = Int32Array.from(
    [...passes.kept, ...failures.kept].sort((a, b) => profiles.day[a]! - profiles.day[b]!),
  );
  const fails = samples.map((sample) => history.fails[sample]!);
  const matrix = featureMatrix(design, stats, profiles, samples);
  const model = fitModel(design, matrix, fails);
  const days = samples.map((sample) => profiles.day[sample]!);
  const samplingCorrection = Math.log(passes.share / failures.share);
  return shiftBaseline(model, samplingCorrection + driftOf(days, fails, probabilitiesOf(model, matrix)));
}
