// A risk-adjusted CUSUM for every segment: a value y, expected to be p, adds y·ln R − ln(1 − p + R·p).
// The sum moves once a day, and p comes from earlier days, so the order of one day's samples makes no difference.
import { clamp } from '../../numeric/statistics.ts';
import { Baselines, type Shrinkage } from './baselines.ts';
import { ALL_RESULTS } from './segments.ts';
import type { Stream } from './stream.ts';

/** Member names are hashed into stored calibrations. */
export interface ChartParams extends Shrinkage {
  /** The rise that a small segment's chart is first tuned to detect, as a share of the way from p to 1. */
  jump: number;
  /** The jump halves when a segment's earlier values sum to this: a large segment can show a smaller rise. */
  halfway: number;
  /** The weight of that first guess, in samples, against what the excursion has seen. */
  guessWeight: number;
}

/** An excursion that crossed its threshold. Times are indices into the order of the samples. */
export interface Rise {
  segment: number;
  /** The first sample of the day on which it began, and the last of the days on which it crossed and peaked. */
  start: number;
  crossing: number;
  top: number;
  /** The statistic and the shrunk mean value at the crossing, and the statistic at the top. */
  statistic: number;
  mean: number;
  peak: number;
  /** The samples that pushed the chart up, in order. */
  evidence: number[];
}

export interface ChartDay {
  first: number;
  last: number;
  samples: number;
  observed: number;
  expected: number;
  statistic: number;
}

export interface ChartRun {
  /** The stream's samples in the order to process. They take the stream's dates, starting at `offset`. */
  order: Int32Array;
  offset: number;
  thresholdAt(place: number): number;
  /** Each day of these segments' charts is appended to its list. */
  traces?: Map<number, ChartDay[]>;
}

/** Charts start after this many samples, so that there is a baseline to compare with. */
export const WARM_UP_SAMPLES = 50;
/** Besides the threshold, a rise needs this many samples of evidence, and this ratio of observed to expected. */
const [MIN_EVIDENCE, MIN_RISE] = [3, 1.15];
/** A rise is over once its chart has fallen this far from its peak, or nothing has pushed it up for this long. */
const FALL = 5;
const SILENT_DAYS = 365;
const HELD_DAYS = 365;
const [MIN_RATIO, MAX_RATIO] = [2, 50];

const odds = (rate: number) => Math.max(rate, 1e-9) / Math.max(1 - rate, 1e-9);

/** A chart while it is above zero. */
interface Excursion {
  start: number;
  statistic: number;
  peak: number;
  samples: number;
  observed: number;
  expected: number;
  evidence: number[];
  rise?: Rise;
  /** p, frozen for a while after the crossing, so that the baseline does not absorb the rise. */
  held?: number;
}

export function findRises(
  stream: Stream,
  params: ChartParams,
  { order, offset, thresholdAt, traces }: ChartRun,
): Rise[] {
  const { starts, segment, context, value } = stream;
  const { jump, halfway, guessWeight, shrinkage } = params;
  const days = stream.days.subarray(offset);
  const size = stream.segmentCounts[offset + order.length - 1] ?? 0;
  const baselines = new Baselines(stream, params, size);
  const { rates, daySamples, dayObserved } = baselines;
  const [ratios, dayExpected, dayCost] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
  const excursions = new Array<Excursion | undefined>(size).fill(undefined);
  const rises: Rise[] = [];

  /** Picks the charts to update today: those above zero, and those that may leave it. */
  function chooseCharts(today: Int32Array, first: number): number[] {
    const chosen = [];
    for (let index = 0; index < today.length; index++) {
      const id = today[index]!;
      let excursion = excursions[id];
      if (excursion && days[first]! - days[excursion.evidence.at(-1) ?? excursion.start]! > SILENT_DAYS)
        excursion = undefined;
      if (!excursion && id !== ALL_RESULTS && (dayObserved[id]! > daySamples[id]! * rates[id]! || traces?.has(id))) {
        excursion = { start: first, statistic: 0, peak: 0, samples: 0, observed: 0, expected: 0, evidence: [] };
      }
      excursions[id] = excursion;
      if (!excursion) continue;
      if (excursion.held && days[first]! - days[excursion.rise!.crossing]! > HELD_DAYS) excursion.held = undefined;
      const rate = excursion.held ?? rates[id]!;
      const guess = rate + ((1 - rate) * jump) / (1 + baselines.totalOf(id) / halfway);
      const risen = (excursion.observed + guessWeight * guess) / (excursion.samples + guessWeight);
      ratios[id] = clamp(odds(risen) / odds(rate), MIN_RATIO, MAX_RATIO);
      dayExpected[id] = dayCost[id] = 0;
      chosen.push(id);
    }
    return chosen;
  }

  function scoreDay(first: number, end: number): void {
    for (let place = first; place < end; place++) {
      for (let entry = starts[order[place]!]!, stop = starts[order[place]! + 1]!; entry < stop; entry++) {
        const id = segment[entry]!;
        const excursion = excursions[id];
        if (!excursion) continue;
        const expected = excursion.held ?? Math.max(rates[id]!, rates[context[entry]!]!);
        const cost = Math.log(1 + (ratios[id]! - 1) * expected);
        dayExpected[id]! += expected;
        dayCost[id]! += cost;
        if (value[entry]! > expected && value[entry]! * Math.log(ratios[id]!) > cost) excursion.evidence.push(place);
      }
    }
  }

  function updateChart(id: number, excursion: Excursion, first: number, last: number): void {
    const [samples, observed, expected] = [daySamples[id]!, dayObserved[id]!, dayExpected[id]!];
    const statistic = Math.max(0, excursion.statistic + (observed && observed * Math.log(ratios[id]!)) - dayCost[id]!);
    traces?.get(id)?.push({ first, last, samples, observed, expected, statistic });
    const climbed = statistic > excursion.statistic;
    excursion.statistic = statistic;
    excursion.samples += samples;
    excursion.observed += observed;
    excursion.expected += expected;
    excursion.peak = Math.max(excursion.peak, statistic);
    const isNotable = excursion.evidence.length >= MIN_EVIDENCE && excursion.observed >= MIN_RISE * excursion.expected;
    const { start, evidence, rise, peak } = excursion;
    if (statistic === 0 || (rise && statistic < peak - FALL)) {
      excursions[id] = undefined;
    } else if (rise) {
      if (statistic === peak) Object.assign(rise, { top: last, peak });
    } else if (climbed && isNotable && statistic >= thresholdAt(first)) {
      const mean = (excursion.observed + shrinkage * rates[id]!) / (excursion.samples + shrinkage);
      excursion.rise = { segment: id, start, crossing: last, top: last, statistic, mean, peak: statistic, evidence };
      excursion.held = excursion.expected / excursion.samples;
      excursion.peak = statistic;
      rises.push(excursion.rise);
    }
  }

  for (let first = 0, end = 0; first < order.length; first = end) {
    while (end < order.length && days[end] === days[first]) end++;
    const today = baselines.openDay(order.subarray(first, end), days[first]! - days[0]!);
    if (first >= WARM_UP_SAMPLES) {
      const charts = chooseCharts(today, first);
      scoreDay(first, end);
      for (const id of charts) updateChart(id, excursions[id]!, first, end - 1);
    }
    baselines.closeDay(today);
  }
  return rises;
}
