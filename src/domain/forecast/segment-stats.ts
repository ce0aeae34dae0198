import { logOdds } from '../../numeric/logistic.ts';
import { spreadIndices } from '../../numeric/matrices.ts';
import { MISSING } from '../columnar/sample-table.ts';
import type { FeatureSpec } from './design.ts';
import { type History, knownBefore, revisedBy, timeWeight } from './history.ts';
import { type Segments, segmentsOf } from './segments.ts';

export const HALF_LIFE_DAYS = { recent: 90, lasting: 730 };
/** The strength of shrinkage toward the wider segment's rate, in samples. */
export const SHRINKAGE = 10;
/** How many failures, both seen and expected, are added before the two are compared. */
export const EXCESS_SHRINKAGE = 1.5;

/** The measures of the whole program, in column order. */
export const PROGRAM_MEASURES = ['failures', 'recentFailures'] as const;
/** What can be measured of a segment. The first four are rates. */
const MEASURES = ['failures', 'recentFailures', 'closeness', 'hazard', 'excess', 'samples'] as const;
export type Measure = (typeof MEASURES)[number];
export const isRate = (measure: Measure) => MEASURES.indexOf(measure) < RATES;

// The sums kept for a segment. The first four are the numerators of the four rates.
const [FAILURES, RECENT_FAILURES, CLOSENESS, HAZARD, EXPECTED, SAMPLES, RECENT_SAMPLES] = [0, 1, 2, 3, 4, 5, 6];
/** Failures under the limits of their own time, to set against those that were expected then. */
const FAILURES_THEN = 7;
const SUMS = 8;
const RATES = 4;
const EXCESS = MEASURES.indexOf('excess');
/** A blank counts as a value of its own once this many earlier samples had one. Until then it is unknown. */
const MIN_BLANKS = 10;

/** Exponentially decayed sums for every segment, over only the samples known before a day, under that day's limits. */
export class SegmentStats {
  readonly #design: FeatureSpec;
  readonly #history: History;
  readonly #segments: Segments[];
  readonly #sums: Float64Array[];
  /** For each grouping: its first column, its measures as indices into MEASURES, and the rates that it must work out. */
  readonly #columns: { first: number; measures: number[]; needed: number[] }[] = [];
  /** The groupings, each after the one that it is shrunk toward. */
  readonly #widestFirst: number[];
  readonly #all = new Float64Array(SUMS);
  readonly #entry = new Float64Array(SUMS);
  readonly #blanks: Int32Array;
  /** The factor that applies the decay to each sum. */
  readonly #fade = new Float64Array(SUMS);
  /** The program's rates, and then each grouping's for the sample being read. */
  readonly #rates: Float64Array;
  #entered = 0;
  #revised = 0;

  constructor(design: FeatureSpec, history: History) {
    const { groupings, wider, measures, categories } = design;
    this.#design = design;
    this.#history = history;
    this.#segments = groupings.map((grouping) => segmentsOf(history, grouping));
    this.#sums = this.#segments.map(({ count }) => new Float64Array(count * SUMS));
    let first: number = PROGRAM_MEASURES.length;
    for (const [grouping, names] of measures.entries()) {
      const own = names.map((measure) => MEASURES.indexOf(measure));
      const needed = spreadIndices(RATES).filter((rate) => own.includes(rate) || wider.includes(grouping));
      this.#columns.push({ first, measures: own, needed });
      first += own.length;
    }
    const depthOf = (grouping: number | null): number => (grouping === null ? 0 : 1 + depthOf(wider[grouping]!));
    this.#widestFirst = [...groupings.keys()].sort((a, b) => depthOf(a) - depthOf(b));
    this.#blanks = new Int32Array(categories.length);
    this.#rates = new Float64Array(RATES * (groupings.length + 1));
    this.#updateRates(1, 1);
  }

  get failureRate(): number {
    return this.#rates[FAILURES]!;
  }

  /** Moving to an earlier day replays the history from the start, so call this in order of date. */
  moveTo(day: number): void {
    const history = this.#history;
    const known = knownBefore(history, day);
    if (known < this.#entered || revisedBy(history, day) < this.#revised) {
      for (const sums of [...this.#sums, this.#all, this.#blanks]) sums.fill(0);
      this.#entered = this.#revised = 0;
      this.#updateRates(1, 1);
    }
    for (; this.#entered < known; this.#entered++) {
      this.#reviseUpTo(history.knownDay[this.#entered]!);
      this.#enter(this.#entered);
    }
    this.#reviseUpTo(day);
  }

  #enter(sample: number): void {
    const [history, entry] = [this.#history, this.#entry];
    const { food } = this.#design;
    const lasting = timeWeight(history, sample, HALF_LIFE_DAYS.lasting);
    const recent = timeWeight(history, sample, HALF_LIFE_DAYS.recent);
    const expected =
      food === null
        ? this.failureRate
        : this.#rate(this.#sums[food]!, this.#segments[food]!.ofSample[sample]! * SUMS, FAILURES, this.failureRate);
    entry[FAILURES] = entry[FAILURES_THEN] = lasting * history.fails[sample]!;
    entry[RECENT_FAILURES] = recent * history.fails[sample]!;
    entry[CLOSENESS] = lasting * history.closeness[sample]!;
    entry[HAZARD] = lasting * history.hazard[sample]!;
    entry[EXPECTED] = lasting * expected;
    entry[SAMPLES] = lasting;
    entry[RECENT_SAMPLES] = recent;
    this.#addEntry(sample);
    for (let category = 0; category < history.codes.length; category++) {
      if (history.codes[category]![sample] === MISSING) this.#blanks[category]!++;
    }
    this.#updateRates(lasting, recent);
  }

  #reviseUpTo(day: number): void {
    const [history, entry] = [this.#history, this.#entry];
    for (; this.#revised < history.revisions.length && history.revisions[this.#revised]!.day <= day; this.#revised++) {
      const { sample, fails, closeness, hazard } = history.revisions[this.#revised]!;
      const lasting = timeWeight(history, sample, HALF_LIFE_DAYS.lasting);
      entry.fill(0);
      entry[FAILURES] = lasting * fails;
      entry[RECENT_FAILURES] = timeWeight(history, sample, HALF_LIFE_DAYS.recent) * fails;
      entry[CLOSENESS] = lasting * closeness;
      entry[HAZARD] = lasting * hazard;
      this.#addEntry(sample);
      this.#updateRates(1 / this.#fade[SAMPLES]!, 1 / this.#fade[RECENT_SAMPLES]!);
    }
  }

  #addEntry(sample: number): void {
    const entry = this.#entry;
    for (let sum = 0; sum < SUMS; sum++) this.#all[sum]! += entry[sum]!;
    for (let grouping = 0; grouping < this.#sums.length; grouping++) {
      const sums = this.#sums[grouping]!;
      const start = this.#segments[grouping]!.ofSample[sample]! * SUMS;
      for (let sum = 0; sum < SUMS; sum++) sums[start + sum]! += entry[sum]!;
    }
  }

  #updateRates(lasting: number, recent: number): void {
    this.#fade.fill(1 / lasting);
    this.#fade[RECENT_FAILURES] = this.#fade[RECENT_SAMPLES] = 1 / recent;
    for (let rate = 0; rate < RATES; rate++) {
      this.#rates[rate] = (this.#all[rate]! / lasting + 0.5) / (this.#all[SAMPLES]! / lasting + 1);
    }
    this.#rates[RECENT_FAILURES] = this.#rate(this.#all, 0, RECENT_FAILURES, this.failureRate);
  }

  #rate(sums: Float64Array, start: number, rate: number, wider: number): number {
    const samples = sums[start + (rate === RECENT_FAILURES ? RECENT_SAMPLES : SAMPLES)]!;
    // Rounding can leave a revised sum just below 0.
    const total = Math.max(0, sums[start + rate]!);
    return (total * this.#fade[rate]! + SHRINKAGE * wider) / (samples * this.#fade[rate]! + SHRINKAGE);
  }

  /** Writes a sample's measures into `row`, from its start. An unknown segment has the wider one's rates, and NaN for the rest. */
  read(codes: Int32Array[], sample: number, row: Float32Array): void {
    const { groupings, wider, comparedWith } = this.#design;
    const [rates, fade] = [this.#rates, this.#fade[SAMPLES]!];
    const isUnknown = (category: number) =>
      codes[category]![sample] === MISSING && this.#blanks[category]! < MIN_BLANKS;
    const hasUnknown = codes.some((_, category) => isUnknown(category));

    for (let at = 0; at < PROGRAM_MEASURES.length; at++) row[at] = logOdds(rates[at]!);
    for (const grouping of this.#widestFirst) {
      const { first, measures, needed } = this.#columns[grouping]!;
      const own = RATES * (grouping + 1);
      const above = RATES * ((wider[grouping] ?? -1) + 1);
      const against = comparedWith === 'program' ? 0 : above;
      const isKnown = !(hasUnknown && groupings[grouping]!.some(isUnknown));
      const sums = this.#sums[grouping]!;
      const start = this.#segments[grouping]!.find(codes, sample) * SUMS;
      for (const rate of needed) {
        rates[own + rate] = isKnown ? this.#rate(sums, start, rate, rates[above + rate]!) : rates[above + rate]!;
      }
      for (let at = 0; at < measures.length; at++) {
        const measure = measures[at]!;
        let ratio = 1 + sums[start + SAMPLES]! * fade;
        if (measure < RATES) {
          const rate = rates[own + measure]!;
          const base = rates[against + measure]!;
          ratio = (rate * (1 - base)) / (base * (1 - rate));
        } else if (!isKnown) ratio = Number.NaN;
        else if (measure === EXCESS) {
          const expected = sums[start + EXPECTED]! * fade + EXCESS_SHRINKAGE;
          ratio = (sums[start + FAILURES_THEN]! * fade + EXCESS_SHRINKAGE) / expected;
        }
        row[first + at] = Math.log(ratio);
      }
    }
  }
}
