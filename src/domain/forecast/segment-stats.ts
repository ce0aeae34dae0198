import { logOdds } from '../../numeric/logistic.ts';
import { MISSING } from '../columnar/sample-table.ts';
import type { FeatureSpec } from './design.ts';
import { type History, knownBefore, timeWeight } from './history.ts';
import { type Segments, segmentsOf } from './segments.ts';

export const HALF_LIFE_DAYS = { recent: 90, lasting: 730 };
/** The strength of shrinkage toward the wider segment's rate, in samples. */
export const SHRINKAGE = 10;
/** How many failures, both seen and expected, are added before the two are compared. */
export const EXCESS_SHRINKAGE = 1.5;

/** The measures of the whole program, and then those of each segment, in column order. */
export const PROGRAM_MEASURES = ['failures', 'recentFailures'] as const;
const COMPARISONS = ['failures', 'recentFailures', 'closeness', 'hazard', 'excess'] as const;
const FOOD_MEASURES = [...COMPARISONS, 'samples'] as const;

/** Only foods get a sample count, because a new food is a risk in itself. Other counts mostly reveal the date. */
export function measuresOf({ food, family }: FeatureSpec, grouping: number) {
  return grouping === food || grouping === family ? FOOD_MEASURES : COMPARISONS;
}

// The sums kept for a segment. The first four are the numerators of the first four measures.
const [FAILURES, RECENT_FAILURES, CLOSENESS, HAZARD, EXPECTED, SAMPLES, RECENT_SAMPLES] = [0, 1, 2, 3, 4, 5, 6];
const SUMS = 7;
const RATES = 4;
/** A blank counts as a value of its own once this many earlier samples had one. Until then it is unknown. */
const MIN_BLANKS = 10;

/** Exponentially decayed sums for every segment, over only the samples known before a given day. */
export class SegmentStats {
  readonly #design: FeatureSpec;
  readonly #history: History;
  readonly #segments: Segments[];
  readonly #sums: Float64Array[];
  readonly #all = new Float64Array(SUMS);
  readonly #blanks: Int32Array;
  /** The factor that applies the decay to each sum. */
  readonly #fade = new Float64Array(SUMS);
  readonly #programRates = new Float64Array(RATES);
  readonly #foodRates = new Float64Array(RATES);
  #entered = 0;

  constructor(design: FeatureSpec, history: History) {
    this.#design = design;
    this.#history = history;
    this.#segments = design.groupings.map((grouping) => segmentsOf(history, grouping));
    this.#sums = this.#segments.map(({ count }) => new Float64Array(count * SUMS));
    this.#blanks = new Int32Array(design.categories.length);
    this.#updateRates(1, 1);
  }

  get failureRate(): number {
    return this.#programRates[FAILURES]!;
  }

  /** Moving to an earlier day replays the history from the start, so call this in order of date. */
  moveTo(day: number): void {
    const known = knownBefore(this.#history, day);
    if (known < this.#entered) {
      for (const sums of [...this.#sums, this.#all, this.#blanks]) sums.fill(0);
      this.#entered = 0;
      this.#updateRates(1, 1);
    }
    const entry = new Float64Array(SUMS);
    for (; this.#entered < known; this.#entered++) this.#enter(this.#entered, entry);
  }

  #enter(sample: number, entry: Float64Array): void {
    const history = this.#history;
    const { food } = this.#design;
    const lasting = timeWeight(history, sample, HALF_LIFE_DAYS.lasting);
    const recent = timeWeight(history, sample, HALF_LIFE_DAYS.recent);
    const expected =
      food === null
        ? this.failureRate
        : this.#rate(this.#sums[food]!, this.#segments[food]!.ofSample[sample]! * SUMS, FAILURES, this.failureRate);
    entry[FAILURES] = lasting * history.fails[sample]!;
    entry[RECENT_FAILURES] = recent * history.fails[sample]!;
    entry[CLOSENESS] = lasting * history.closeness[sample]!;
    entry[HAZARD] = lasting * history.hazard[sample]!;
    entry[EXPECTED] = lasting * expected;
    entry[SAMPLES] = lasting;
    entry[RECENT_SAMPLES] = recent;

    for (let sum = 0; sum < SUMS; sum++) this.#all[sum]! += entry[sum]!;
    for (let grouping = 0; grouping < this.#sums.length; grouping++) {
      const sums = this.#sums[grouping]!;
      const start = this.#segments[grouping]!.ofSample[sample]! * SUMS;
      for (let sum = 0; sum < SUMS; sum++) sums[start + sum]! += entry[sum]!;
    }
    for (let category = 0; category < history.codes.length; category++) {
      if (history.codes[category]![sample] === MISSING) this.#blanks[category]!++;
    }
    this.#updateRates(lasting, recent);
  }

  #updateRates(lasting: number, recent: number): void {
    this.#fade.fill(1 / lasting);
    this.#fade[RECENT_FAILURES] = this.#fade[RECENT_SAMPLES] = 1 / recent;
    for (let rate = 0; rate < RATES; rate++) {
      this.#programRates[rate] = (this.#all[rate]! / lasting + 0.5) / (this.#all[SAMPLES]! / lasting + 1);
    }
    this.#programRates[RECENT_FAILURES] = this.#rate(this.#all, 0, RECENT_FAILURES, this.failureRate);
  }

  #rate(sums: Float64Array, start: number, rate: number, wider: number): number {
    const samples = sums[start + (rate === RECENT_FAILURES ? RECENT_SAMPLES : SAMPLES)]!;
    return (sums[start + rate]! * this.#fade[rate]! + SHRINKAGE * wider) / (samples * this.#fade[rate]! + SHRINKAGE);
  }

  /** Writes a sample's measures into `row`, from its start. Those of an unknown attribute are NaN. */
  read(codes: Int32Array[], sample: number, row: Float32Array): void {
    const { food, groupings } = this.#design;
    const startIn = (grouping: number) => this.#segments[grouping]!.find(codes, sample) * SUMS;
    const isUnknown = (category: number) =>
      codes[category]![sample] === MISSING && this.#blanks[category]! < MIN_BLANKS;
    for (let rate = 0; rate < RATES && food !== null; rate++) {
      this.#foodRates[rate] = this.#rate(this.#sums[food]!, startIn(food), rate, this.#programRates[rate]!);
    }

    let at = 0;
    for (; at < PROGRAM_MEASURES.length; at++) row[at] = logOdds(this.#programRates[at]!);
    for (let grouping = 0; grouping < groupings.length; grouping++) {
      const measures = measuresOf(this.#design, grouping);
      if (groupings[grouping]!.some(isUnknown)) {
        row.fill(Number.NaN, at, at + measures.length);
        at += measures.length;
        continue;
      }
      const [sums, start, fade] = [this.#sums[grouping]!, startIn(grouping), this.#fade[SAMPLES]!];
      const widerRates = groupings[grouping]!.length > 1 ? this.#foodRates : this.#programRates;
      for (let rate = 0; rate < RATES; rate++) {
        const wider = widerRates[rate]!;
        const own = this.#rate(sums, start, rate, wider);
        row[at++] = Math.log((own * (1 - wider)) / (wider * (1 - own)));
      }
      const expected = sums[start + EXPECTED]! * fade + EXCESS_SHRINKAGE;
      row[at++] = Math.log((sums[start + FAILURES]! * fade + EXCESS_SHRINKAGE) / expected);
      if (measures === FOOD_MEASURES) row[at++] = Math.log(1 + sums[start + SAMPLES]! * fade);
    }
  }
}
