// A risk-adjusted CUSUM for every segment: a value y, expected to be p, adds y·ln R − ln(1 − p + R·p).
// The sum moves once a day, and p comes from earlier days, so the order of one day's samples makes no difference.
import { withRoom } from '../../../numeric/arrays.ts';
import { clamp } from '../../../numeric/statistics.ts';
import { NO_PANEL } from '../../columnar/panels.ts';
import { Baselines, type SavedBaselines, type Shrinkage } from './baselines.ts';
import { ALL_RESULTS } from './segments.ts';
import type { Entries, Stream } from './stream.ts';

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
  days: ChartDay[];
}

export interface ChartDay {
  first: number;
  last: number;
  samples: number;
  observed: number;
  expected: number;
  statistic: number;
}

interface ChartRun {
  /** The day of each place in the order of the samples. */
  days: Int32Array;
  thresholdAt(place: number): number;
  /** Whether a rise needs its days, to be reported. */
  keepsDays: boolean;
}

/** The charts at the end of a day. */
export interface SavedCharts {
  place: number;
  baselines: SavedBaselines;
  excursions: [segment: number, excursion: Excursion][];
  rises: Rise[];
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
  days: ChartDay[];
  rise?: Rise;
  /** p, frozen for a while after the crossing, so that the baseline does not absorb the rise. */
  held?: number;
}

/** Every segment's chart. It is given the samples in order, whole days at a time. */
export class Charts {
  readonly rises: Rise[];
  /** How many samples it has been given. */
  place: number;
  readonly #params: ChartParams;
  readonly #run: ChartRun;
  readonly #baselines: Baselines;
  readonly #excursions: (Excursion | undefined)[] = [];
  /** By segment, for today. */
  #ratios: Float64Array = new Float64Array();
  #dayExpected: Float64Array = new Float64Array();
  #dayCost: Float64Array = new Float64Array();

  constructor(params: ChartParams, run: ChartRun, saved?: SavedCharts) {
    this.#params = params;
    this.#run = run;
    this.#baselines = new Baselines(params, saved?.baselines);
    this.rises = saved?.rises ?? [];
    this.place = saved?.place ?? 0;
    this.#makeRoom(saved?.baselines.sums.length ?? 0);
    for (const [id, excursion] of saved?.excursions ?? []) this.#excursions[id] = excursion;
  }

  /** It shares its parts with the charts, so copy it before they go on. */
  save(): SavedCharts {
    const excursions: SavedCharts['excursions'] = [];
    for (const [id, excursion] of this.#excursions.entries()) {
      if (excursion && !this.#isSilent(excursion, this.place - 1)) excursions.push([id, excursion]);
    }
    return {
      place: this.place,
      baselines: this.#baselines.save(this.#excursions.length),
      excursions,
      rises: this.rises,
    };
  }

  /** `order` lists the stream's samples in the order to take them. */
  run(stream: Stream, order: Int32Array = stream.panelOf.map((_, index) => index)): void {
    const { days } = this.#run;
    const start = this.place;
    this.#makeRoom(stream.segments.parents.length);
    for (let first = 0, end = 0; first < order.length; first = end) {
      while (end < order.length && days[start + end] === days[start + first]) end++;
      this.#runDay(stream, order.subarray(first, end));
    }
  }

  /** Replaces the values that earlier samples, taken on `days`, added to the baselines. */
  restate(before: Stream, after: Stream, days: Int32Array): void {
    const baselines = this.#baselines;
    this.#makeRoom(after.segments.parents.length);
    const held = this.rises.flatMap(({ segment }) => (this.#excursions[segment]?.held ? segment : []));
    const means = new Map(held.map((id) => [id, baselines.meanOf(id)]));
    for (const [item, day] of days.entries()) {
      baselines.amend(before.samples, item, day - this.#run.days[0]!, -1);
      baselines.amend(after.samples, item, day - this.#run.days[0]!, 1);
    }
    for (const [id, mean] of means) {
      const excursion = this.#excursions[id]!;
      const moved = excursion.held! + baselines.meanOf(id) - mean;
      excursion.held = moved > 0 && moved < 1 ? moved : undefined;
    }
  }

  #makeRoom(segments: number): void {
    this.#baselines.makeRoom(segments);
    this.#ratios = withRoom(this.#ratios, segments);
    this.#dayExpected = withRoom(this.#dayExpected, segments);
    this.#dayCost = withRoom(this.#dayCost, segments);
    while (this.#excursions.length < segments) this.#excursions.push(undefined);
  }

  #runDay({ segments, samples, panels, panelOf }: Stream, items: Int32Array): void {
    const [baselines, first] = [this.#baselines, this.place];
    const uses = new Map<number, number>();
    for (const item of items) {
      if (panelOf[item] !== NO_PANEL) uses.set(panelOf[item]!, (uses.get(panelOf[item]!) ?? 0) + 1);
    }
    baselines.openDay(this.#run.days[first]! - this.#run.days[0]!);
    for (const [panel, times] of uses) baselines.count(segments, panels, panel, times);
    for (const item of items) baselines.count(segments, samples, item, 1);
    if (first >= WARM_UP_SAMPLES) {
      const chosen = baselines.today.filter((id) => this.#prepareChart(id, first));
      for (const [panel, times] of uses) this.#score(panels, panel, times, first);
      for (let index = 0; index < items.length; index++) this.#score(samples, items[index]!, 1, first + index);
      for (const id of chosen) this.#updateChart(id, first, first + items.length - 1);
    }
    baselines.closeDay();
    this.place += items.length;
  }

  #isSilent({ evidence, start }: Excursion, place: number): boolean {
    return this.#run.days[place]! - this.#run.days[evidence.at(-1) ?? start]! > SILENT_DAYS;
  }

  /** Says whether the chart is to be updated today: it is above zero, or may leave it. */
  #prepareChart(id: number, first: number): boolean {
    const baselines = this.#baselines;
    const samples = baselines.daySamples[id]!;
    let excursion = this.#excursions[id];
    if (excursion && this.#isSilent(excursion, first)) excursion = this.#excursions[id] = undefined;
    if (samples === 0) return false;
    if (!excursion) {
      if (id === ALL_RESULTS || baselines.dayObserved[id]! <= samples * baselines.rates[id]!) return false;
      excursion = { start: first, statistic: 0, peak: 0, samples: 0, observed: 0, expected: 0, evidence: [], days: [] };
      this.#excursions[id] = excursion;
    }
    const { jump, halfway, guessWeight } = this.#params;
    const { days } = this.#run;
    if (excursion.held && days[first]! - days[excursion.rise!.crossing]! > HELD_DAYS) excursion.held = undefined;
    const rate = excursion.held ?? baselines.rates[id]!;
    const guess = rate + ((1 - rate) * jump) / (1 + baselines.totalOf(id) / halfway);
    const risen = (excursion.observed + guessWeight * guess) / (excursion.samples + guessWeight);
    this.#ratios[id] = clamp(odds(risen) / odds(rate), MIN_RATIO, MAX_RATIO);
    this.#dayExpected[id] = this.#dayCost[id] = 0;
    return true;
  }

  #score({ starts, segment, context, count, value }: Entries, item: number, times: number, place: number): void {
    const [{ rates }, excursions, ratios] = [this.#baselines, this.#excursions, this.#ratios];
    for (let entry = starts[item]!, stop = starts[item + 1]!; entry < stop; entry++) {
      const id = segment[entry]!;
      const excursion = excursions[id];
      if (!excursion) continue;
      const expected = excursion.held ?? Math.max(rates[id]!, rates[context[entry]!]!);
      const cost = Math.log(1 + (ratios[id]! - 1) * expected);
      this.#dayExpected[id]! += times * count[entry]! * expected;
      this.#dayCost[id]! += times * count[entry]! * cost;
      if (value[entry]! > expected && value[entry]! * Math.log(ratios[id]!) > cost) excursion.evidence.push(place);
    }
  }

  #updateChart(id: number, first: number, last: number): void {
    const { rates, daySamples, dayObserved } = this.#baselines;
    const { shrinkage } = this.#params;
    const excursion = this.#excursions[id]!;
    const [samples, observed, expected] = [daySamples[id]!, dayObserved[id]!, this.#dayExpected[id]!];
    const gain = (observed && observed * Math.log(this.#ratios[id]!)) - this.#dayCost[id]!;
    const statistic = Math.max(0, excursion.statistic + gain);
    if (this.#run.keepsDays) excursion.days.push({ first, last, samples, observed, expected, statistic });
    excursion.statistic = statistic;
    excursion.samples += samples;
    excursion.observed += observed;
    excursion.expected += expected;
    excursion.peak = Math.max(excursion.peak, statistic);
    const isNotable = excursion.evidence.length >= MIN_EVIDENCE && excursion.observed >= MIN_RISE * excursion.expected;
    const { start, evidence, days, rise, peak } = excursion;
    if (statistic === 0 || (rise && statistic < peak - FALL)) {
      this.#excursions[id] = undefined;
    } else if (rise) {
      if (statistic === peak) Object.assign(rise, { top: last, peak });
    } else if (gain > 0 && isNotable && statistic >= this.#run.thresholdAt(first)) {
      const mean = (excursion.observed + shrinkage * rates[id]!) / (excursion.samples + shrinkage);
      excursion.rise = {
        segment: id,
        start,
        crossing: last,
        top: last,
        statistic,
        mean,
        peak: statistic,
        evidence,
        days,
      };
      excursion.held = excursion.expected / excursion.samples;
      excursion.peak = statistic;
      this.rises.push(excursion.rise);
    }
  }
}
