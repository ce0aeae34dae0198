import { isSparse, type Matrix } from '../matrix.ts';
import { BUNDLE_CODES, SAMPLE_SIZE, TILE_VALUES } from '../sizes.ts';
import { createMemory, instantiate, MemoryPlan } from '../wasm.ts';

/** See assembly/binning/index.ts. `column`, `rows` and `codes` are addresses. */
export interface Kernels {
  countColumns(length: number): void;
  sortIntoColumns(first: number, length: number, row: number): number;
  dropZeros(column: number): number;
  hasMissing(column: number, length: number): number;
  hasInfinity(column: number, length: number): number;
  chooseThresholds(column: number, length: number, maxBins: number, minBinRows: number): number;
  findBins(column: number, length: number, thresholdCount: number): number;
  findCommonestBin(binCount: number): number;
  spreadBins(rows: number, length: number, zeroBin: number): void;
  listEntries(commonestBin: number): void;
  joinBundle(codes: number, codeCount: number, room: number, rows: number, length: number, binCount: number): number;
}

export type Scratch = ReturnType<typeof createScratch>;

/** A dense matrix is read this many columns at a time. More would save passes over it, but take memory. */
export const STRIP_COLUMNS = 8;
const OPEN_BUNDLES = 4;
const MAX_BINS = 65_536;

/** The memory in which one column after another is binned. See assembly/binning/layout.ts. */
export function createScratch(matrix: Matrix) {
  const { rows: rowCount } = matrix;
  const valueCount = isSparse(matrix) ? matrix.values.length : rowCount * Math.min(STRIP_COLUMNS, matrix.columns);
  const [rowsHeld, cursorCount] = isSparse(matrix) ? [valueCount, matrix.columns] : [rowCount, 0];
  const plan = new MemoryPlan();
  const openBundles = Array.from({ length: OPEN_BUNDLES }, () => plan.reserve(rowCount));
  // `rowStarts` and `entryRows` share memory: the first is no longer needed when the second is written.
  const entryRows = plan.reserve((rowCount + 1) * 4);
  const layout = {
    rowCount,
    values: plan.reserve(valueCount * 4),
    rows: plan.reserve(rowsHeld * 4),
    tileValues: plan.reserve(TILE_VALUES * 4),
    tileColumns: plan.reserve(TILE_VALUES * 4),
    rowStarts: entryRows,
    cursors: plan.reserve(cursorCount * 4),
    sample: plan.reserve(SAMPLE_SIZE * 4),
    sorted: plan.reserve(SAMPLE_SIZE * 4),
    runStarts: plan.reserve(SAMPLE_SIZE * 4),
    thresholds: plan.reserve(MAX_BINS * 4),
    searchTree: plan.reserve(2 * MAX_BINS * 4),
    counts: plan.reserve(MAX_BINS * 4),
    bins: plan.reserve(rowCount * 2),
    binOfRow: plan.reserve(rowCount * 2),
    entryRows,
    codeOfPair: plan.reserve(BUNDLE_CODES * BUNDLE_CODES),
    pairs: plan.reserve(BUNDLE_CODES * 4),
  };
  const memory = createMemory(plan.bytes);
  const { buffer } = memory;
  return {
    rowCount,
    kernels: instantiate<Kernels>('binning', memory, layout),
    values: new Float32Array(buffer, layout.values, valueCount),
    rows: new Int32Array(buffer, layout.rows, rowsHeld),
    tileValues: new Float32Array(buffer, layout.tileValues, TILE_VALUES),
    tileColumns: new Int32Array(buffer, layout.tileColumns, TILE_VALUES),
    rowStarts: new Int32Array(buffer, layout.rowStarts, rowCount + 1),
    cursors: new Int32Array(buffer, layout.cursors, cursorCount),
    thresholds: new Float32Array(buffer, layout.thresholds, MAX_BINS),
    counts: new Int32Array(buffer, layout.counts, MAX_BINS),
    bins: new Uint16Array(buffer, layout.bins, rowCount),
    binOfRow: new Uint16Array(buffer, layout.binOfRow, rowCount),
    entryRows: new Int32Array(buffer, layout.entryRows, rowCount),
    pairs: new Int32Array(buffer, layout.pairs, BUNDLE_CODES),
    openBundles: openBundles.map((address) => new Uint8Array(buffer, address, rowCount)),
  };
}
