// A risk-adjusted CUSUM for every segment: a value y, expected to be p, adds y·ln R − ln(1 − p + R·p).
// The sum moves once a day, and p comes from earlier days, so the order of one day's samples makes no difference.
import { clamp } from '../../numeric/statistics.ts';
import { Baselines, type Shrinkage } from './baselines.ts';
import { ALL_RESULTS } from './segments.ts';
import type { Stream } from './stream.ts';

export interface Design extends Shrinkage {
  /** The rise that a small segment's chart looks for at first, as a share of the way from p to 1. */
  jump: number;
  /** It looks for half of that where its earlier values add up to this, since a large segment can show a small rise. */
  halfway: number;
  /** How many samples that first guess counts for, against those of the climb itself. */
  guessWeight: number;
}

/** A chart's climb from zero past its threshold. Times are places in the order of the samples. */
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

export interface Watch {
  /** The samples of the stream, in the order in which they take the dates from `offset` on. */
  order: Int32Array;
  offset: number;
  thresholdAt(place: number): number;
  /** The days of these segments' charts are added to their lists. */
  traces?: Map<number, ChartDay[]>;
}

/** Until then there is nothing to compare with. */
export const FIRST_SAMPLES = 50;
/** However sure a chart is, it needs this many samples behind it, and this much more than was expected. */
const [FEWEST_EVIDENCE, LEAST_RISE] = [3, 1.15];
/** A rise is over once its chart has fallen this far from its peak, or nothing has pushed it up for this long. */
const FALL = 5;
const SILENT_DAYS = 365;
const HELD_DAYS = 365;
const [LEAST_RATIO, LARGEST_RATIO] = [2, 50];

const odds = (rate: number) => Math.max(rate, 1e-9) / Math.max(1 - rate, 1e-9);

/** A chart while it is above zero. */
interface Climb {
  start: number;
  statistic: number;
  peak: number;
  samples: number;
  observed: number;
  expected: number;
  evidence: number[];
  rise?: Rise;
  /** p, held for a time after the crossing so that the rise does not at once come to be expected. */
  held?: number;
}

export function findRises(stream: Stream, design: Design, { order, offset, thresholdAt, traces }: Watch): Rise[] {
  const { starts, segment, context, value } = stream;
  const { jump, halfway, guessWeight, shrinkage } = design;
  const days = stream.days.subarray(offset);
  const size = stream.segmentCounts[offset + order.length - 1] ?? 0;
  const baselines = new Baselines(stream, design, size);
  const { rates, daySamples, dayObserved } = baselines;
  const [ratios, dayExpected, dayCost] = [new Float64Array(size), new Float64Array(size), new Float64Array(size)];
  const climbs = new Array<Climb | undefined>(size).fill(undefined);
  const rises: Rise[] = [];

  /** Only a chart that is above zero, or that may leave it today, needs its day weighed. */
  function chooseCharts(today: Int32Array, first: number): number[] {
    const chosen = [];
    for (let index = 0; index < today.length; index++) {
      const id = today[index]!;
      let climb = climbs[id];
      if (climb && days[first]! - days[climb.evidence.at(-1) ?? climb.start]! > SILENT_DAYS) climb = undefined;
      if (!climb && id !== ALL_RESULTS && (dayObserved[id]! > daySamples[id]! * rates[id]! || traces?.has(id))) {
        climb = { start: first, statistic: 0, peak: 0, samples: 0, observed: 0, expected: 0, evidence: [] };
      }
      climbs[id] = climb;
      if (!climb) continue;
      if (climb.held && days[first]! - days[climb.rise!.crossing]! > HELD_DAYS) climb.held = undefined;
      const rate = climb.held ?? rates[id]!;
      const guess = rate + ((1 - rate) * jump) / (1 + baselines.totalOf(id) / halfway);
      const risen = (climb.observed + guessWeight * guess) / (climb.samples + guessWeight);
      ratios[id] = clamp(odds(risen) / odds(rate), LEAST_RATIO, LARGEST_RATIO);
      dayExpected[id] = dayCost[id] = 0;
      chosen.push(id);
    }
    return chosen;
  }

  function weighDay(first: number, end: number): void {
    for (let place = first; place < end; place++) {
      for (let entry = starts[order[place]!]!, stop = starts[order[place]! + 1]!; entry < stop; entry++) {
        const id = segment[entry]!;
        const climb = climbs[id];
        if (!climb) continue;
        const expected = climb.held ?? Math.max(rates[id]!, rates[context[entry]!]!);
        const cost = Math.log(1 + (ratios[id]! - 1) * expected);
        dayExpected[id]! += expected;
        dayCost[id]! += cost;
        if (value[entry]! > expected && value[entry]! * Math.log(ratios[id]!) > cost) climb.evidence.push(place);
      }
    }
  }

  function moveChart(id: number, climb: Climb, first: number, last: number): void {
    const [samples, observed, expected] = [daySamples[id]!, dayObserved[id]!, dayExpected[id]!];
    const statistic = Math.max(0, climb.statistic + (observed && observed * Math.log(ratios[id]!)) - dayCost[id]!);
    traces?.get(id)?.push({ first, last, samples, observed, expected, statistic });
    const climbed = statistic > climb.statistic;
    climb.statistic = statistic;
    climb.samples += samples;
    climb.observed += observed;
    climb.expected += expected;
    climb.peak = Math.max(climb.peak, statistic);
    const isNotable = climb.evidence.length >= FEWEST_EVIDENCE && climb.observed >= LEAST_RISE * climb.expected;
    const { start, evidence, rise, peak } = climb;
    if (statistic === 0 || (rise && statistic < peak - FALL)) {
      climbs[id] = undefined;
    } else if (rise) {
      if (statistic === peak) Object.assign(rise, { top: last, peak });
    } else if (climbed && isNotable && statistic >= thresholdAt(first)) {
      const mean = (climb.observed + shrinkage * rates[id]!) / (climb.samples + shrinkage);
      climb.rise = { segment: id, start, crossing: last, top: last, statistic, mean, peak: statistic, evidence };
      climb.held = climb.expected / climb.samples;
      climb.peak = statistic;
      rises.push(climb.rise);
    }
  }

  for (let first = 0, end = 0; first < order.length; first = end) {
    while (end < order.length && days[end] === days[first]) end++;
    const today = baselines.openDay(order.subarray(first, end), days[first]! - days[0]!);
    if (first >= FIRST_SAMPLES) {
      const charts = chooseCharts(today, first);
      weighDay(first, end);
      for (const id of charts) moveChart(id, climbs[id]!, first, end - 1);
    }
    baselines.closeDay(today);
  }
  return rises;
}
