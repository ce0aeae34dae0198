import { createMemory, instantiate, MemoryPlan } from '../wasm.ts';
import type { RawColumn } from './columns.ts';
import { chooseThresholds } from './thresholds.ts';

export interface BinnedColumn {
  readonly index: number;
  /** Bin `b` holds the values above `thresholds[b - 1]` and up to `thresholds[b]`. */
  readonly thresholds: readonly number[];
  /** If so, they have the last bin. */
  readonly hasMissing: boolean;
  readonly binCount: number;
  readonly commonestBin: number;
}

/** The rows outside a column's commonest bin, ascending, and the bin of each. */
export interface Entries {
  readonly rows: Int32Array;
  readonly bins: Uint16Array;
}

interface Kernels {
  sort(values: number, length: number, sorted: number, counts: number): void;
  findBins(
    values: number,
    length: number,
    thresholds: number,
    span: number,
    missingBin: number,
    bins: number,
    counts: number,
  ): void;
}

/** Thresholds come from at most this many of a column's values. */
const SAMPLE_SIZE = 50_000;
/** Below this, clearing the radix sort's counters costs more than it saves. */
const RADIX_SORT_FROM = 256;
const MAX_SPAN = 65_536;

/** Bins one column after another, in the same working memory. */
export class Binner {
  readonly #kernels: Kernels;
  readonly #values: Float32Array;
  readonly #sorted: Float32Array;
  readonly #thresholds: Float32Array;
  readonly #counts: Int32Array;
  readonly #bins: Uint16Array;
  readonly #rows: number;
  readonly #maxBins: number;
  readonly #minBinRows: number;

  constructor(rows: number, maxBins: number, minBinRows: number) {
    const plan = new MemoryPlan();
    const values = plan.reserve(rows * 4);
    const sorted = plan.reserve(SAMPLE_SIZE * 4);
    const thresholds = plan.reserve(MAX_SPAN * 4);
    const counts = plan.reserve(MAX_SPAN * 4);
    const bins = plan.reserve(rows * 2);
    const memory = createMemory(plan.bytes);
    this.#kernels = instantiate('binning', memory);
    this.#values = new Float32Array(memory.buffer, values, rows);
    this.#sorted = new Float32Array(memory.buffer, sorted, SAMPLE_SIZE);
    this.#thresholds = new Float32Array(memory.buffer, thresholds, MAX_SPAN);
    this.#counts = new Int32Array(memory.buffer, counts, MAX_SPAN);
    this.#bins = new Uint16Array(memory.buffer, bins, rows);
    this.#rows = rows;
    this.#maxBins = maxBins;
    this.#minBinRows = minBinRows;
  }

  /** `bins` pairs with `raw.rows`, and is valid until the next call. Every other row is in `zeroBin`. */
  bin(raw: RawColumn): { column: BinnedColumn; bins: Uint16Array; zeroBin: number; uncommonRows: number } {
    const hasMissing = checkValues(raw);
    const sample = this.#sortedSample(raw.values);
    const hasZero = raw.rows.length < this.#rows;
    const thresholds = chooseThresholds(sample, hasZero, this.#maxBins - Number(hasMissing), this.#minBinRows);
    const binCount = thresholds.length + 1 + Number(hasMissing);
    const span = 2 ** Math.ceil(Math.log2(thresholds.length + 1));
    this.#thresholds.fill(Infinity, 0, span).set(thresholds);
    this.#values.set(raw.values);
    const counts = this.#counts.subarray(0, binCount).fill(0);
    const bins = this.#bins.subarray(0, raw.values.length);
    this.#kernels.findBins(
      this.#values.byteOffset,
      bins.length,
      this.#thresholds.byteOffset,
      span,
      binCount - 1,
      bins.byteOffset,
      counts.byteOffset,
    );
    const zeroBin = thresholds.filter((threshold) => threshold < 0).length;
    counts[zeroBin]! += this.#rows - bins.length;
    const commonestBin = counts.reduce((best, count, bin) => (count > counts[best]! ? bin : best), 0);
    const column = { index: raw.index, thresholds, hasMissing, binCount, commonestBin };
    return { column, bins, zeroBin, uncommonRows: this.#rows - counts[commonestBin]! };
  }

  #sortedSample(values: Float32Array): Float32Array {
    const length = drawSample(values, this.#values);
    if (length < RADIX_SORT_FROM) return this.#values.subarray(0, length).sort();
    this.#kernels.sort(this.#values.byteOffset, length, this.#sorted.byteOffset, this.#counts.byteOffset);
    return this.#sorted.subarray(0, length);
  }
}

/** 2³² over the golden ratio. Its multiples spread evenly, and follow no short cycle. */
const GOLDEN_STEP = 0x9e3779b9;

/** Takes one value from each stretch of rows, at a shifting place, so that a pattern in their order cannot bias it. */
function drawSample(values: Float32Array, sample: Float32Array): number {
  const draws = Math.min(values.length, SAMPLE_SIZE);
  const stretch = values.length / draws;
  let length = 0;
  for (let draw = 0; draw < draws; draw++) {
    const shift = (Math.imul(draw, GOLDEN_STEP) >>> 8) / 2 ** 24;
    const value = values[((draw + shift) * stretch) | 0]!;
    if (!Number.isNaN(value)) sample[length++] = value;
  }
  return length;
}

/** Refuses infinities, and says whether any value is missing. */
function checkValues({ index, rows, values }: RawColumn): boolean {
  let hasMissing = false;
  for (let at = 0; at < values.length; at++) {
    const value = values[at]!;
    if (Math.abs(value) < Infinity) continue;
    if (!Number.isNaN(value)) {
      throw new RangeError(`matrix has an infinite value at row ${rows[at]}, column ${index}; use NaN for missing`);
    }
    hasMissing = true;
  }
  return hasMissing;
}
