import { withRoom } from '../../../numeric/arrays.ts';
import { ALL_RESULTS, type Segments } from './segments.ts';
import type { Entries } from './stream.ts';

export interface Shrinkage {
  /** How many samples the parent's rate counts for. */
  shrinkage: number;
  /** The same for an analyte, which in one food may always fail and in another never. */
  analyteShrinkage: number;
}

/** By segment: the faded count of its earlier samples, and the faded sum of their values. */
export interface SavedBaselines {
  weights: Float64Array;
  sums: Float64Array;
}

const HALF_LIFE_DAYS = 730;
/** The prior of the widest segments: a rate of 0.1, with the weight of two samples. */
const [PRIOR_RATE, PRIOR_WEIGHT] = [0.1, 2];

/** Later days get exponentially more weight, which decays the earlier ones without updating them. */
const weightOf = (daysGone: number) => 2 ** (daysGone / HALF_LIFE_DAYS);

/** Each segment's mean value on the days before today, faded with age and shrunk toward its parent's. */
export class Baselines {
  /** The segments that have been counted since `openDay`. The next three are by segment, and valid only for these. */
  today: number[] = [];
  rates: Float64Array = new Float64Array();
  daySamples: Float64Array = new Float64Array();
  dayObserved: Float64Array = new Float64Array();
  #isToday: Float64Array = new Float64Array();
  #weights: Float64Array;
  #sums: Float64Array;
  #weight = 1;
  readonly #shrinkage: Shrinkage;

  constructor(shrinkage: Shrinkage, saved?: SavedBaselines) {
    this.#shrinkage = shrinkage;
    this.#weights = saved?.weights ?? new Float64Array();
    this.#sums = saved?.sums ?? new Float64Array();
  }

  save(segments: number): SavedBaselines {
    return { weights: this.#weights.subarray(0, segments), sums: this.#sums.subarray(0, segments) };
  }

  makeRoom(segments: number): void {
    this.rates = withRoom(this.rates, segments);
    this.daySamples = withRoom(this.daySamples, segments);
    this.dayObserved = withRoom(this.dayObserved, segments);
    this.#isToday = withRoom(this.#isToday, segments);
    this.#weights = withRoom(this.#weights, segments);
    this.#sums = withRoom(this.#sums, segments);
  }

  openDay(daysGone: number): void {
    this.#weight = weightOf(daysGone);
  }

  /** Counts an item toward today, a number of times. */
  count({ parents, roots }: Segments, { starts, segment, count, value }: Entries, item: number, times: number): void {
    const { shrinkage, analyteShrinkage } = this.#shrinkage;
    const { rates, daySamples, dayObserved } = this;
    const isToday = this.#isToday;
    for (let entry = starts[item]!, stop = starts[item + 1]!; entry < stop; entry++) {
      const id = segment[entry]!;
      dayObserved[id]! += times * value[entry]!;
      daySamples[id]! += times * count[entry]!;
      if (isToday[id]) continue;
      isToday[id] = 1;
      this.today.push(id);
      const isRoot = id === roots[id];
      const prior = isRoot ? PRIOR_RATE : rates[parents[id]!]!;
      const strength =
        this.#weight * (isRoot ? PRIOR_WEIGHT : roots[id] === ALL_RESULTS ? analyteShrinkage : shrinkage);
      rates[id] = (Math.max(0, this.#sums[id]!) + strength * prior) / (this.#weights[id]! + strength);
    }
  }

  closeDay(): void {
    for (const id of this.today) {
      this.#weights[id]! += this.#weight * this.daySamples[id]!;
      this.#sums[id]! += this.#weight * this.dayObserved[id]!;
      this.daySamples[id] = this.dayObserved[id] = this.#isToday[id] = 0;
    }
    this.today = [];
  }

  /** Adds an item's values to an earlier day's, or with a sign of −1 takes them away. */
  amend({ starts, segment, value }: Entries, item: number, daysGone: number, sign: number): void {
    const weight = sign * weightOf(daysGone);
    for (let entry = starts[item]!; entry < starts[item + 1]!; entry++) {
      this.#sums[segment[entry]!]! += weight * value[entry]!;
    }
  }

  /** The faded sum of a segment's earlier values. */
  totalOf(id: number): number {
    return this.#sums[id]! / this.#weight;
  }

  /** Their mean, not shrunk. */
  meanOf(id: number): number {
    return this.#sums[id]! / Math.max(this.#weights[id]!, this.#weight);
  }
}
