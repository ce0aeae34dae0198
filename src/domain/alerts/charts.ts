// A risk-adjusted CUSUM for every segment: a value y, expected to be p, adds y·ln R − ln(1 − p + R·p).
// The sum moves once a day, and p comes from earlier days, so the order of one day's samples makes no difference.
import { clamp } from '../../numeric/statistics.ts';
import { ALL_RESULTS } from './segments.ts';
import type { Stream } from './stream.ts';

export interface Design {
  /** The rise that a small segment's chart looks for at first, as a share of the way from p to 1. */
  jump: number;
  /** It looks for half of that where its earlier values add up to this, since a large segment can show a small rise. */
  halfway: number;
  /** How many samples that first guess counts for, against those of the climb itself. */
  guessWeight: number;
  /** How many samples the parent's rate counts for. */
  shrinkage: number;
  /** The same for an analyte, which in one food may always fail and in another never. */
  analyteShrinkage: number;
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

const HALF_LIFE_DAYS = 730;
/** Until then there is nothing to compare with. */
export const FIRST_SAMPLES = 50;
/** However sure a chart is, it needs this many samples behind it, and this much more than was expected. */
const [FEWEST_EVIDENCE, LEAST_RISE] = [3, 1.15];
/** A rise is over once its chart has fallen this far from its peak, or nothing has pushed it up for this long. */
const FALL = 5;
const SILENT_DAYS = 365;
const HELD_DAYS = 365;
const [LEAST_RATIO, LARGEST_RATIO] = [2, 50];
/** What the widest segments start from: a tenth, counted as two samples. */
const [FIRST_RATE, FIRST_WEIGHT] = [0.1, 2];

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
  const { parents, roots } = stream.segments;
  const { jump, halfway, guessWeight, shrinkage, analyteShrinkage } = design;
  const days = stream.days.subarray(offset);
  const size = stream.segmentCounts[offset + order.length - 1] ?? 0;
  const zeros = () => new Float64Array(size);
  const [weights, sums, rates, ratios] = [zeros(), zeros(), zeros(), zeros()];
  const [daySamples, dayObserved, dayExpected, dayCost] = [zeros(), zeros(), zeros(), zeros()];
  const touched = new Int32Array(size);
  const climbs = new Array<Climb | undefined>(size).fill(undefined);
  const rises: Rise[] = [];

  /** Fixes the rates of the day's segments from earlier days, and counts the day. Gives how many segments it has. */
  function openDay(first: number, end: number, weight: number): number {
    let count = 0;
    for (let place = first; place < end; place++) {
      for (let entry = starts[order[place]!]!, stop = starts[order[place]! + 1]!; entry < stop; entry++) {
        const id = segment[entry]!;
        if (daySamples[id]!++ === 0) {
          touched[count++] = id;
          const prior = id > ALL_RESULTS ? rates[parents[id]!]! : FIRST_RATE;
          const strength =
            weight * (id <= ALL_RESULTS ? FIRST_WEIGHT : roots[id] === ALL_RESULTS ? analyteShrinkage : shrinkage);
          rates[id] = (sums[id]! + strength * prior) / (weights[id]! + strength);
        }
        dayObserved[id]! += value[entry]!;
      }
    }
    return count;
  }

  /** Only a chart that is above zero, or that may leave it today, needs its day weighed. */
  function chooseCharts(first: number, count: number, weight: number): void {
    for (let index = 0; index < count; index++) {
      const id = touched[index]!;
      let climb = climbs[id];
      if (climb && days[first]! - days[climb.evidence.at(-1) ?? climb.start]! > SILENT_DAYS) climb = undefined;
      if (!climb && id !== ALL_RESULTS && (dayObserved[id]! > daySamples[id]! * rates[id]! || traces?.has(id))) {
        climb = { start: first, statistic: 0, peak: 0, samples: 0, observed: 0, expected: 0, evidence: [] };
      }
      climbs[id] = climb;
      if (!climb) continue;
      if (climb.held && days[first]! - days[climb.rise!.crossing]! > HELD_DAYS) climb.held = undefined;
      const rate = climb.held ?? rates[id]!;
      const guess = rate + ((1 - rate) * jump) / (1 + sums[id]! / weight / halfway);
      const risen = (climb.observed + guessWeight * guess) / (climb.samples + guessWeight);
      ratios[id] = clamp(odds(risen) / odds(rate), LEAST_RATIO, LARGEST_RATIO);
    }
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
    // Giving later days more weight fades the earlier ones without touching them.
    const weight = 2 ** ((days[first]! - days[0]!) / HALF_LIFE_DAYS);
    const count = openDay(first, end, weight);
    if (first >= FIRST_SAMPLES) {
      chooseCharts(first, count, weight);
      weighDay(first, end);
    }
    for (let index = 0; index < count; index++) {
      const id = touched[index]!;
      if (climbs[id]) moveChart(id, climbs[id], first, end - 1);
      weights[id]! += weight * daySamples[id]!;
      sums[id]! += weight * dayObserved[id]!;
      daySamples[id] = dayObserved[id] = dayExpected[id] = dayCost[id] = 0;
    }
  }
  return rises;
}
