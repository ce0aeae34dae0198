// Shuffling the dates of past samples keeps their mix of foods and failures and removes every trend, so each alert
// in a shuffled past is a false one. A threshold comes only from the samples before it, and so never changes.
import { createHash, type Hash } from 'node:crypto';
import { seededRandom, shuffled } from '../../numeric/random.ts';
import { clamp, firstIndex } from '../../numeric/statistics.ts';
import { type Design, FIRST_SAMPLES, findRises } from './charts.ts';
import { groupRises } from './grouping.ts';
import type { Stream } from './stream.ts';

export interface Calibration {
  /** The first sample that it holds for. */
  from: number;
  threshold: number;
  /** Of all that it was made from. */
  fingerprint: string;
}

export interface Demand {
  falseAlertsPerYear: number;
  /** However few samples there are, less evidence than this raises nothing. */
  leastThreshold: number;
  /** False alerts fall off about as e^(−decay × threshold). */
  decay: number;
  /** Bounds the work: how many shuffled samples are watched for one threshold. */
  mostWatched: number;
}

const YEAR = 365;
const MOST_SHUFFLED = 20_000;
/** Shuffles go on until this many alerts are due, within this bound and that of the demand. */
const ALERTS_SOUGHT = 50;
const MOST_SHUFFLES = 12;
/** The last threshold counts for this many alerts. */
const LAST_WEIGHT = 6;
const HIGHEST_THRESHOLD = 100;

/** The start of a day, whenever the samples have doubled or a year has passed. */
function checkpointsOf({ days }: Stream): number[] {
  const checkpoints: number[] = [];
  for (let place = FIRST_SAMPLES; place < days.length; place++) {
    const last = checkpoints.at(-1);
    const isDue = last === undefined || place >= 2 * last || days[place]! - days[last]! >= YEAR;
    if (isDue && days[place] !== days[place - 1]) checkpoints.push(place);
  }
  return checkpoints;
}

/** The pace of the year before `end`, or of as much of it as there is. */
function samplesPerYear({ days }: Stream, end: number): number {
  const first = firstIndex(end, (place) => days[place]! >= days[end - 1]! - YEAR);
  return ((end - first) * YEAR) / clamp(days[end]! - days[0]!, 1, YEAR);
}

/** Each shuffle is watched at the threshold that those before it suggest, and all their alerts are pooled. */
function thresholdBefore(stream: Stream, design: Design, end: number, demand: Demand, last: number): number {
  const offset = Math.max(0, end - MOST_SHUFFLED);
  const past = Array.from({ length: end - offset }, (_, index) => offset + index);
  // The first half is not counted, since charts with no history are unlike those to come.
  const from = past.length >> 1;
  const watched = past.length - from;
  const accepted = demand.falseAlertsPerYear / samplesPerYear(stream, end);
  const shuffles = clamp(
    Math.round(Math.min(ALERTS_SOUGHT / accepted, demand.mostWatched) / watched),
    1,
    MOST_SHUFFLES,
  );
  // Where the accepted rate is too low to count, a higher one is counted.
  const tried = Math.max(accepted, ALERTS_SOUGHT / 2 / (shuffles * watched));

  const { decay } = demand;
  const random = seededRandom(1);
  let alerts = LAST_WEIGHT;
  let exposure = (LAST_WEIGHT * Math.exp(-decay * last)) / accepted;
  const thresholdFor = (rate: number) =>
    clamp(Math.log(alerts / exposure / rate) / decay, demand.leastThreshold, HIGHEST_THRESHOLD);
  for (let count = 0; count < shuffles; count++) {
    const order = Int32Array.from(shuffled(past, random));
    const trial = thresholdFor(tried);
    const groups = groupRises(findRises(stream, design, { order, offset, thresholdAt: () => trial }));
    alerts += groups.filter(([rise]) => rise!.crossing >= from).length;
    exposure += watched * Math.exp(-decay * trial);
  }
  return Math.round(100 * thresholdFor(accepted)) / 100;
}

function absorb(hash: Hash, { days, starts, segment, context, value }: Stream, first: number, end: number): void {
  for (const part of [days, starts]) hash.update(part.subarray(first, end + 1));
  for (const part of [segment, context, value]) hash.update(part.subarray(starts[first], starts[end]));
}

/** Those of `known` that were made from the same samples are used again. */
export function calibrate(stream: Stream, design: Design, demand: Demand, known: Calibration[]): Calibration[] {
  const hash = createHash('sha256').update(JSON.stringify([design, demand]));
  const calibrations: Calibration[] = [];
  for (const from of checkpointsOf(stream)) {
    const last = calibrations.at(-1);
    absorb(hash, stream, last?.from ?? 0, from);
    const fingerprint = hash.copy().digest('base64url');
    const threshold =
      known.find((calibration) => calibration.fingerprint === fingerprint)?.threshold ??
      thresholdBefore(stream, design, from, demand, last?.threshold ?? 2 * demand.leastThreshold);
    calibrations.push({ from, threshold, fingerprint });
  }
  return calibrations;
}
