import {
  areaError,
  areaUnderCurve,
  calibrationBins,
  gainAt,
  liftAt,
  type Ranking,
  rank,
} from '../../numeric/evaluation/ranking.ts';
import { spreadIndices } from '../../numeric/matrices.ts';
import { mean } from '../../numeric/statistics.ts';
import { isoDate } from '../dates.ts';
import { newestDay } from '../risk/tally.ts';
import { featureMatrix } from './features.ts';
import { knownBefore } from './history.ts';
import { learnBefore, type TrainingData } from './learning.ts';
import { neutralise, probabilitiesOf } from './model.ts';
import { SHRINKAGE } from './segment-stats.ts';

const YEAR_DAYS = 365;
/** How stale the history gets before it is brought up to date, as if results were posted once a quarter. */
const QUARTER_DAYS = 92;
const MAX_SHARE = 0.25;
const MAX_SAMPLES = 30_000;
export const MIN_TO_BACKTEST = 5;
const CALIBRATION_BINS = 10;
const GAIN_STEPS = 20;

export type Backtest = NonNullable<ReturnType<typeof backtest>>;

const skillOf = (ranking: Ranking) => ({ auc: areaUnderCurve(ranking), lift: liftAt(ranking) });

/** The last year, or the last quarter of the samples if that is shorter. */
function latestPeriod({ examples, profiles: { day } }: TrainingData): number[] {
  const days = Int32Array.from(examples, (sample) => day[sample]!);
  const last = newestDay(days);
  const first = Math.max(last - YEAR_DAYS + 1, days[Math.floor(days.length * (1 - MAX_SHARE))]!);
  const period = examples.filter((sample) => day[sample]! >= first && day[sample]! <= last);
  return spreadIndices(period.length, MAX_SAMPLES).map((index) => period[index]!);
}

/** Each sample's score is the failure rate of its value in the year before `asOf`. */
function lastYearsRates({ history }: TrainingData, category: number, samples: number[], asOf: Int32Array): number[] {
  const codes = history.codes[category]!;
  const years = new Map<number, (code: number) => number>();
  function yearBefore(day: number) {
    const seen = new Int32Array(history.keys[category]!.length + 1);
    const failed = seen.slice();
    const [from, to] = [knownBefore(history, day - YEAR_DAYS), knownBefore(history, day)];
    for (let sample = from; sample < to; sample++) {
      seen[codes[sample]! + 1]!++;
      failed[codes[sample]! + 1]! += history.fails[sample]!;
    }
    const overall = mean(history.fails.subarray(from, to)) || 0;
    return (code: number) => (failed[code + 1]! + SHRINKAGE * overall) / (seen[code + 1]! + SHRINKAGE);
  }
  return samples.map((sample) => {
    if (!years.has(asOf[sample]!)) years.set(asOf[sample]!, yearBefore(asOf[sample]!));
    return years.get(asOf[sample]!)!(codes[sample]!);
  });
}

/** The baseline that ranks by last year's rate of each food. Without a food, it uses the attribute that does best. */
function lastYearBaseline(data: TrainingData, samples: number[], asOf: Int32Array, fails: number[]) {
  const { food, categories } = data.design;
  const baselines = categories
    .flatMap(({ name, observer }, category) =>
      (food ?? category) === category && !observer
        ? [{ by: name, ranking: rank(lastYearsRates(data, category, samples, asOf), fails) }]
        : [],
    )
    .sort((a, b) => areaUnderCurve(b.ranking) - areaUnderCurve(a.ranking));
  return baselines[0] ?? { by: null, ranking: rank(new Float64Array(fails.length), fails) };
}

/** Forecasts the latest period with a model that learned only from before it. Null if it has too few of a verdict. */
export function backtest(data: TrainingData) {
  const { design, history, profiles, stats } = data;
  const samples = latestPeriod(data);
  const fails = samples.map((sample) => history.fails[sample]!);
  const failures = fails.filter(Boolean).length;
  if (Math.min(failures, samples.length - failures) < MIN_TO_BACKTEST) return null;

  const [first, last] = [profiles.day[samples[0]!]!, profiles.day[samples.at(-1)!]!];
  const model = learnBefore(data, first);
  const asOf = profiles.day.map((day) => day - ((day - first) % QUARTER_DAYS));
  const input = neutralise(design, model, featureMatrix(design, stats, { ...profiles, day: asOf }, samples));
  const probabilities = probabilitiesOf(model, input);

  const ranking = rank(probabilities, fails);
  const baseline = lastYearBaseline(data, samples, asOf, fails);
  const [own, lastYear] = [skillOf(ranking), skillOf(baseline.ranking)];
  const aucError = areaError(own.auc, ranking);
  return {
    from: isoDate(first),
    to: isoDate(last),
    samples: samples.length,
    failures,
    ...own,
    aucError,
    predicted: mean(probabilities),
    observed: failures / samples.length,
    baselines: { random: { auc: 0.5, lift: 1 }, lastYear: { ...lastYear, by: baseline.by } },
    beatsBaselines: beatsRandom({ ...own, aucError }) && own.auc > lastYear.auc,
    calibration: calibrationBins(ranking, CALIBRATION_BINS).map(({ rows, positives, predicted }) => ({
      samples: rows,
      failures: positives,
      predicted,
      observed: positives / rows,
    })),
    gain: spreadIndices(GAIN_STEPS + 1).map((step) => {
      const share = step / GAIN_STEPS;
      return { share, forecast: gainAt(ranking, share), lastYear: gainAt(baseline.ranking, share), random: share };
    }),
  };
}

/** By more than two standard errors. */
export function beatsRandom({ auc, aucError }: { auc: number; aucError: number }): boolean {
  return auc - 2 * aucError > 0.5;
}
