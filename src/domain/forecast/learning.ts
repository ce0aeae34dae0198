import { spreadIndices } from '../../numeric/matrices.ts';
import type { Rules } from '../samples/rules.ts';
import type { Dataset } from '../table/dataset.ts';
import { chooseDesign } from './design.ts';
import { driftOf } from './drift.ts';
import { featureMatrix } from './features.ts';
import { historyOf, knownBefore, ratedRows } from './history.ts';
import { Ledger } from './ledger.ts';
import { baseRateModel, type ForecastModel, fitModel, probabilitiesOf, shifted } from './model.ts';
import { numberColumns, type Profiles } from './profiles.ts';

/** A model needs this many failures, and as many passes, among the samples that have a past. */
export const FEWEST_OF_EACH_VERDICT = 20;
/** A sample has a past if this many others were known before its date. */
const SHORTEST_PAST = 20;
/** More rows of one verdict add time and no accuracy. */
const MOST_OF_EACH_VERDICT = 16_000;

export type Course = ReturnType<typeof courseOf>;

/** A program's samples, laid out to learn from. Samples are numbered as in `history`. */
export function courseOf(dataset: Dataset, rules: Rules) {
  const { day, dateIsDefault } = dataset.table.samples;
  const rows = ratedRows(dataset.table);
  const { design, excluded } = chooseDesign(dataset, rows, rules);
  const history = historyOf(design, dataset, rows);
  const profiles: Profiles = {
    day: rows.map((row) => day[row]!),
    codes: history.codes,
    numbers: numberColumns(design, dataset).map((numbers) => Float64Array.from(rows, (row) => numbers[row]!)),
  };
  // A default date does not tell what came before it, so such a sample is history and never an example.
  const examples = spreadIndices(rows.length)
    .filter((sample) => !dateIsDefault[rows[sample]!] && knownBefore(history, profiles.day[sample]!) >= SHORTEST_PAST)
    .sort((a, b) => profiles.day[a]! - profiles.day[b]!);
  return { design, excluded, history, profiles, examples, ledger: new Ledger(design, history) };
}

function baseRatesBefore({ design, ledger }: Course, day: number): ForecastModel {
  ledger.moveTo(day);
  return baseRateModel(design, ledger.failureRate);
}

/** Learns from the samples whose verdicts were known before `day`. */
export function learnBefore(course: Course, day: number): ForecastModel {
  const { design, history, profiles, examples, ledger } = course;
  const [passes, failures] = [0, 1].map((fails) => {
    const all = examples.filter((sample) => history.fails[sample] === fails && history.knownDay[sample]! < day);
    const kept = spreadIndices(all.length, MOST_OF_EACH_VERDICT).map((index) => all[index]!);
    return { kept, share: kept.length / all.length };
  }) as [Thinned, Thinned];
  if (Math.min(passes.kept.length, failures.kept.length) < FEWEST_OF_EACH_VERDICT) return baseRatesBefore(course, day);

  const samples = Int32Array.from(
    [...passes.kept, ...failures.kept].sort((a, b) => profiles.day[a]! - profiles.day[b]!),
  );
  const fails = samples.map((sample) => history.fails[sample]!);
  const matrix = featureMatrix(design, ledger, profiles, samples);
  const model = fitModel(design, matrix, fails);
  const days = samples.map((sample) => profiles.day[sample]!);
  const thinning = Math.log(passes.share / failures.share);
  return shifted(model, thinning + driftOf(days, fails, probabilitiesOf(model, matrix)));
}

interface Thinned {
  kept: number[];
  share: number;
}
