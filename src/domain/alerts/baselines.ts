import { ALL_RESULTS } from './segments.ts';
import type { Stream } from './stream.ts';

export interface Shrinkage {
  /** How many samples the parent's rate counts for. */
  shrinkage: number;
  /** The same for an analyte, which in one food may always fail and in another never. */
  analyteShrinkage: number;
}

const HALF_LIFE_DAYS = 730;
/** The prior of the widest segments: a rate of 0.1, with the weight of two samples. */
const [PRIOR_RATE, PRIOR_WEIGHT] = [0.1, 2];

/** Each segment's mean value on the days before today, faded with age and shrunk toward its parent's. */
export class Baselines {
  /** By segment. Valid only for the segments that `openDay` returned. */
  readonly rates: Float64Array;
  readonly daySamples: Float64Array;
  readonly dayObserved: Float64Array;
  readonly #weights: Float64Array;
  readonly #sums: Float64Array;
  readonly #today: Int32Array;
  readonly #stream: Stream;
  readonly #shrinkage: Shrinkage;
  /** Later days get exponentially more weight, which decays the earlier ones without updating them. */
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
        const prior = isRoot ? PRIOR_RATE : rates[parents[id]!]!;
        const strength =
          this.#weight * (isRoot ? PRIOR_WEIGHT : roots[id] === ALL_RESULTS ? analyteShrinkage : shrinkage);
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
