import { ALL_RESULTS } from './segments.ts';
import type { Stream } from './stream.ts';

export interface Shrinkage {
  /** How many samples the parent's rate counts for. */
  shrinkage: number;
  /** The same for an analyte, which in one food may always fail and in another never. */
  analyteShrinkage: number;
}

const HALF_LIFE_DAYS = 730;
/** What the widest segments start from: a tenth, counted as two samples. */
const [FIRST_RATE, FIRST_WEIGHT] = [0.1, 2];

/** Each segment's mean value on the days before today, faded with age and shrunk toward its parent's. */
export class Baselines {
  /** By segment. They hold for today's segments only. */
  readonly rates: Float64Array;
  readonly daySamples: Float64Array;
  readonly dayObserved: Float64Array;
  readonly #weights: Float64Array;
  readonly #sums: Float64Array;
  readonly #today: Int32Array;
  readonly #stream: Stream;
  readonly #shrinkage: Shrinkage;
  /** Giving later days more weight fades the earlier ones without touching them. */
  #weight = 1;

  constructor(stream: Stream, shrinkage: Shrinkage, segments: number) {
    this.rates = new Float64Array(segments);
    this.daySamples = new Float64Array(segments);
    this.dayObserved = new Float64Array(segments);
    this.#weights = new Float64Array(segments);
    this.#sums = new Float64Array(segments);
    this.#today = new Int32Array(segments);
    this.#stream = stream;
    this.#shrinkage = shrinkage;
  }

  /** Counts a day's samples, and gives the segments that they are in. */
  openDay(samples: Int32Array, daysGone: number): Int32Array {
    const { starts, segment, value } = this.#stream;
    const { parents, roots } = this.#stream.segments;
    const { shrinkage, analyteShrinkage } = this.#shrinkage;
    const { rates, daySamples, dayObserved } = this;
    this.#weight = 2 ** (daysGone / HALF_LIFE_DAYS);
    let count = 0;
    for (let index = 0; index < samples.length; index++) {
      for (let entry = starts[samples[index]!]!, stop = starts[samples[index]! + 1]!; entry < stop; entry++) {
        const id = segment[entry]!;
        dayObserved[id]! += value[entry]!;
        if (daySamples[id]!++ > 0) continue;
        this.#today[count++] = id;
        const isRoot = id === roots[id];
        const prior = isRoot ? FIRST_RATE : rates[parents[id]!]!;
        const strength =
          this.#weight * (isRoot ? FIRST_WEIGHT : roots[id] === ALL_RESULTS ? analyteShrinkage : shrinkage);
        rates[id] = (this.#sums[id]! + strength * prior) / (this.#weights[id]! + strength);
      }
    }
    return this.#today.subarray(0, count);
  }

  /** The faded sum of a segment's earlier values. */
  totalOf(id: number): number {
    return this.#sums[id]! / this.#weight;
  }

  closeDay(today: Int32Array): void {
    for (let index = 0; index < today.length; index++) {
      const id = today[index]!;
      this.#weights[id]! += this.#weight * this.daySamples[id]!;
      this.#sums[id]! += this.#weight * this.dayObserved[id]!;
      this.daySamples[id] = this.dayObserved[id] = 0;
    }
  }
}
