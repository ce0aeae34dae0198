// Sets thresholds by permutation. Shuffling the dates of past samples keeps their mix of foods and failures but removes
// every trend, so any alert on shuffled data is false. A threshold uses only earlier samples, so it never changes.
import { seededRandom, shuffled } from '../../../numeric/random.ts';
import { clamp, firstIndex } from '../../../numeric/statistics.ts';
import { type ChartParams, Charts, WARM_UP_SAMPLES } from './cusum.ts';
import { groupRises } from './grouping.ts';
import type { Watch } from './watch.ts';

export interface Calibration {
  /** The first sample that the threshold applies to. */
  from: number;
  threshold: number;
  /** A hash of its inputs, so that a later scan can reuse it. */
  fingerprint: string;
}

export interface CalibrationTarget {
  falseAlertsPerYear: number;
  /** A floor on the threshold, for programs with few samples. */
  leastThreshold: number;
  /** False alerts fall off about as e^(−decay × threshold). */
  decay: number;
  /** The most shuffled samples to process for one threshold. */
  mostWatched: number;
}

const YEAR = 365;
const MAX_SHUFFLED = 20_000;
/** The number of shuffles aims at this many false alerts, within the limits on shuffles and samples. */
const ALERTS_SOUGHT = 50;
const MAX_SHUFFLES = 12;
/** The previous threshold is a prior, with the weight of this many alerts. */
const LAST_WEIGHT = 6;
const MAX_THRESHOLD = 100;

/** Where to recalibrate: at the first sample of a day, once the samples have doubled or a year has passed. */
function recalibrationsOf({ days }: Watch): number[] {
  const places: number[] = [];
  for (let place = WARM_UP_SAMPLES; place < days.length; place++) {
    const last = places.at(-1);
    const isDue = last === undefined || place >= 2 * last || days[place]! - days[last]! >= YEAR;
    if (isDue && days[place] !== days[place - 1]) places.push(place);
  }
  return places;
}

/** The sampling rate in the year before `end`, or since the start if that is shorter. */
function samplesPerYear({ days }: Watch, end: number): number {
  const first = firstIndex(end, (place) => days[place]! >= days[end - 1]! - YEAR);
  return ((end - first) * YEAR) / clamp(days[end]! - days[0]!, 1, YEAR);
}

/** Runs each shuffle at the threshold estimated from the earlier ones, and pools their alerts. */
function thresholdBefore(
  watch: Watch,
  params: ChartParams,
  end: number,
  target: CalibrationTarget,
  last: number,
): number {
  const offset = Math.max(0, end - MAX_SHUFFLED);
  const past = Array.from({ length: end - offset }, (_, index) => index);
  const stream = watch.newBuilder().streamOf(watch.rows.subarray(offset, end), watch.measure);
  // The first half is a burn-in: charts with no history do not behave like later ones.
  const from = past.length >> 1;
  const watched = past.length - from;
  const accepted = target.falseAlertsPerYear / samplesPerYear(watch, end);
  const shuffles = clamp(Math.round(Math.min(ALERTS_SOUGHT / accepted, target.mostWatched) / watched), 1, MAX_SHUFFLES);
  // If the accepted rate would give too few alerts to count, measure a higher rate and extrapolate.
  const tried = Math.max(accepted, ALERTS_SOUGHT / 2 / (shuffles * watched));

  const { decay } = target;
  const random = seededRandom(1);
  let alerts = LAST_WEIGHT;
  let exposure = (LAST_WEIGHT * Math.exp(-decay * last)) / accepted;
  const thresholdFor = (rate: number) =>
    clamp(Math.log(alerts / exposure / rate) / decay, target.leastThreshold, MAX_THRESHOLD);
  for (let count = 0; count < shuffles; count++) {
    const order = Int32Array.from(shuffled(past, random));
    const trial = thresholdFor(tried);
    const charts = new Charts(params, {
      days: watch.days.subarray(offset),
      thresholdAt: () => trial,
      keepsDays: false,
    });
    charts.run(stream, order);
    const groups = groupRises(charts.rises);
    alerts += groups.filter(([rise]) => rise!.crossing >= from).length;
    exposure += watched * Math.exp(-decay * trial);
  }
  return Math.round(100 * thresholdFor(accepted)) / 100;
}

/** Reuses any of the `known` calibrations whose inputs have not changed. */
export function calibrate(watch: Watch, params: ChartParams, target: CalibrationTarget, known: Calibration[]) {
  const calibrations: Calibration[] = [];
  for (const from of recalibrationsOf(watch)) {
    const last = calibrations.at(-1);
    const fingerprint = watch.fingerprintOf(last?.from ?? 0, from, [last?.fingerprint, params, target]);
    const threshold =
      known.find((calibration) => calibration.fingerprint === fingerprint)?.threshold ??
      thresholdBefore(watch, params, from, target, last?.threshold ?? 2 * target.leastThreshold);
    calibrations.push({ from, threshold, fingerprint });
  }
  return calibrations;
}
