// Sets thresholds by permutation. Shuffling the dates of past samples keeps their mix of foods and failures but removes
// every trend, so any alert on shuffled data is false. A threshold uses only earlier samples, so it never changes.
import { createHash, type Hash } from 'node:crypto';
import { seededRandom, shuffled } from '../../numeric/random.ts';
import { clamp, firstIndex } from '../../numeric/statistics.ts';
import { type ChartParams, findRises, WARM_UP_SAMPLES } from './cusum.ts';
import { groupRises } from './grouping.ts';
import type { Stream } from './stream.ts';

export interface Calibration {
  /** The first sample that the threshold applies to. */
  from: number;
  threshold: number;
  /** A hash of its inputs, so that a later scan can reuse it. */
  fingerprint: string;
}

/** Member names are hashed into stored calibrations. */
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
function checkpointsOf({ days }: Stream): number[] {
  const checkpoints: number[] = [];
  for (let place = WARM_UP_SAMPLES; place < days.length; place++) {
    const last = checkpoints.at(-1);
    const isDue = last === undefined || place >= 2 * last || days[place]! - days[last]! >= YEAR;
    if (isDue && days[place] !== days[place - 1]) checkpoints.push(place);
  }
  return checkpoints;
}

/** The sampling rate in the year before `end`, or since the start if that is shorter. */
function samplesPerYear({ days }: Stream, end: number): number {
  const first = firstIndex(end, (place) => days[place]! >= days[end - 1]! - YEAR);
  return ((end - first) * YEAR) / clamp(days[end]! - days[0]!, 1, YEAR);
}

/** Runs each shuffle at the threshold estimated from the earlier ones, and pools their alerts. */
function thresholdBefore(
  stream: Stream,
  params: ChartParams,
  end: number,
  target: CalibrationTarget,
  last: number,
): number {
  const offset = Math.max(0, end - MAX_SHUFFLED);
  const past = Array.from({ length: end - offset }, (_, index) => offset + index);
  // The first half is a burn-in: charts with no history do not behave like later ones.
  const from = past.length >> 1;
  const watched = past.length - from;
  const accepted = target.falseAlertsPerYear / samplesPerYear(stream, end);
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
    const groups = groupRises(findRises(stream, params, { order, offset, thresholdAt: () => trial }));
    alerts += groups.filter(([rise]) => rise!.crossing >= from).length;
    exposure += watched * Math.exp(-decay * trial);
  }
  return Math.round(100 * thresholdFor(accepted)) / 100;
}

function hashSamples(hash: Hash, { days, starts, segment, context, value }: Stream, first: number, end: number): void {
  for (const part of [days, starts]) hash.update(part.subarray(first, end + 1));
  for (const part of [segment, context, value]) hash.update(part.subarray(starts[first], starts[end]));
}

/** Reuses any of the `known` calibrations whose inputs have not changed. */
export function calibrate(
  stream: Stream,
  params: ChartParams,
  target: CalibrationTarget,
  known: Calibration[],
): Calibration[] {
  const hash = createHash('sha256').update(JSON.stringify([params, target]));
  const calibrations: Calibration[] = [];
  for (const from of checkpointsOf(stream)) {
    const last = calibrations.at(-1);
    hashSamples(hash, stream, last?.from ?? 0, from);
    const fingerprint = hash.copy().digest('base64url');
    const threshold =
      known.find((calibration) => calibration.fingerprint === fingerprint)?.threshold ??
      thresholdBefore(stream, params, from, target, last?.threshold ?? 2 * target.leastThreshold);
    calibrations.push({ from, threshold, fingerprint });
  }
  return calibrations;
}
