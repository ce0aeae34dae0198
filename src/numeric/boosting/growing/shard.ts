import type { BinnedColumn } from '../binning/binner.ts';
import type { BinnedMatrix } from '../binning/binning.ts';
import { LANE_CODES, type Lane, type ListedColumn } from '../binning/lanes.ts';
import { type MemoryPlan, wholeCacheLines } from '../wasm.ts';
import { BATCH_ROWS, BLOCK_ROWS, CELL, GROUP_LANES, LANE_BYTES, SPLIT_BYTES } from './layout.ts';

/** The columns that one thread looks after. */
export interface Shard {
  readonly lanes: Lane[];
  readonly listed: ListedColumn[];
}

/** What a listed entry, and a bin, cost in each tree, counted in rows of a lane. */
const ENTRY_COST = 2;
const BIN_COST = 30;
/** With less than this to do in each tree, a thread costs more in waiting than it saves. */
const THREAD_LOAD = 150_000;
const ROWS_PER_BIN = 3;
/** Entries are copied eight at a time. */
const ENTRY_OVERRUN = 8;
/** An entry has 24 bits for its cell. */
const MAX_CELLS = 2 ** 24;

/**
 * Threads divide either the rows or the columns. Dividing rows leaves the search of every bin to one thread, and
 * dividing columns has each thread read every row, so the choice goes by which there are more of.
 */
export function divideWork(binned: BinnedMatrix, available: number) {
  const { rows, lanes, listed } = binned;
  const bins = listed.reduce((sum, { column }) => sum + column.binCount, lanes.length * LANE_CODES);
  const entries = listed.reduce((sum, member) => sum + member.entries.rows.length, 0);
  const load = rows * lanes.length + ENTRY_COST * entries + BIN_COST * bins;
  const threads = Math.max(1, Math.min(available, Math.floor(load / THREAD_LOAD)));
  const parts = rows > ROWS_PER_BIN * bins ? threads : 1;
  const partRows = Math.ceil(rows / parts / BLOCK_ROWS) * BLOCK_ROWS;
  return { threads, partRows, shards: divideColumns(binned, threads / parts) };
}

function divideColumns({ rows, lanes, listed }: BinnedMatrix, count: number): Shard[] {
  const shards = Array.from({ length: count }, () => ({ lanes: [] as Lane[], listed: [] as ListedColumn[], load: 0 }));
  const lightest = (load: number) => {
    const shard = shards.reduce((best, other) => (other.load < best.load ? other : best));
    shard.load += load;
    return shard;
  };
  for (const lane of lanes) lightest(rows + BIN_COST * LANE_CODES).lanes.push(lane);
  for (const member of listed) {
    lightest(ENTRY_COST * member.entries.rows.length + BIN_COST * member.column.binCount).listed.push(member);
  }
  return shards.filter(({ load }) => load > 0);
}

export interface PlannedShard {
  /** The fields of `Shard` in assembly/layout.ts. */
  readonly record: readonly number[];
  readonly splits: number;
  write(buffer: ArrayBufferLike): void;
}

export function planShard(
  shard: Shard,
  plan: MemoryPlan,
  { rows, parts, maxLeaves }: { rows: number; parts: number; maxLeaves: number },
  monotone?: ArrayLike<number>,
): PlannedShard {
  const { lanes, listed } = shard;
  const { columns, folds, listedOffsets, cellBytes } = arrangeHistogram(shard, monotone);
  if (cellBytes / CELL > MAX_CELLS) {
    throw new RangeError(`This job has more than ${MAX_CELLS} bins in all. Use fewer columns or bins.`);
  }
  const starts = entryStarts(listed, rows);
  const histogramBytes = wholeCacheLines(cellBytes + columns.length);
  const batchEntries = Math.min(BATCH_ROWS * listed.length, starts[rows]!) + ENTRY_OVERRUN;
  const scratchBytes = wholeCacheLines(BLOCK_ROWS * (CELL + GROUP_LANES) + batchEntries * 4);
  // In the order of the kernel's record.
  const fields = {
    laneCount: lanes.length,
    codes: plan.reserve(rows * lanes.length),
    entryStarts: plan.reserve(starts.byteLength),
    entries: plan.reserve(starts[rows]! * 4),
    entryCount: starts[rows]!,
    folds: plan.reserve(folds.length * 4),
    foldCount: folds.length / 2,
    columns: plan.reserve(columns.flat().length * 4),
    columnCount: columns.length,
    histograms: plan.reserve(histogramBytes * (maxLeaves + parts - 1)),
    histogramBytes,
    cellBytes,
    scratch: plan.reserve(parts * scratchBytes),
    scratchBytes,
    splits: plan.reserve(2 * SPLIT_BYTES),
  };
  return {
    record: Object.values(fields),
    splits: fields.splits,
    write(buffer) {
      interleave(lanes, rows, new Uint8Array(buffer, fields.codes, rows * lanes.length));
      new Uint32Array(buffer, fields.entryStarts).set(starts);
      writeEntries(listed, listedOffsets, starts, new Uint32Array(buffer, fields.entries, fields.entryCount));
      new Uint32Array(buffer, fields.folds).set(folds);
      new Int32Array(buffer, fields.columns).set(columns.flat());
    },
  };
}

/** Gives each column its place in a histogram, and its `Column` record. */
function arrangeHistogram({ lanes, listed }: Shard, monotone?: ArrayLike<number>) {
  const columns: number[][] = [];
  const folds: number[] = [];
  let cellBytes = CELL + lanes.length * LANE_BYTES;
  const describe = ({ index, binCount, commonestBin, hasMissing }: BinnedColumn, offset: number) =>
    columns.push([index, offset, binCount, commonestBin, Number(hasMissing), monotone?.[index] ?? 0]);
  const append = (column: BinnedColumn) => {
    const offset = cellBytes;
    describe(column, offset);
    cellBytes += column.binCount * CELL;
    return offset;
  };
  for (const [position, lane] of lanes.entries()) {
    const laneOffset = CELL + position * LANE_BYTES;
    if (!lane.binsOfCodes) describe(lane.columns[0]!, laneOffset);
    lane.binsOfCodes?.forEach((binOfCode, member) => {
      const column = lane.columns[member]!;
      const offset = append(column);
      binOfCode.forEach((bin, code) => {
        if (bin !== column.commonestBin) folds.push(laneOffset + code * CELL, offset + bin * CELL);
      });
    });
  }
  const listedOffsets = listed.map(({ column }) => append(column));
  return { columns, folds, listedOffsets, cellBytes };
}

function interleave(lanes: readonly Lane[], rows: number, codes: Uint8Array): void {
  const width = lanes.length;
  const tileRows = 512;
  for (let first = 0; first < rows; first += tileRows) {
    const end = Math.min(rows, first + tileRows);
    for (let lane = 0; lane < width; lane++) {
      const source = lanes[lane]!.codes;
      for (let row = first, at = first * width + lane; row < end; row++, at += width) codes[at] = source[row]!;
    }
  }
}

function entryStarts(listed: readonly ListedColumn[], rowCount: number): Uint32Array {
  const starts = new Uint32Array(rowCount + 1);
  for (const { entries } of listed) {
    for (let at = 0; at < entries.rows.length; at++) starts[entries.rows[at]! + 1]!++;
  }
  for (let row = 0; row < rowCount; row++) starts[row + 1]! += starts[row]!;
  return starts;
}

function writeEntries(listed: readonly ListedColumn[], offsets: number[], starts: Uint32Array, to: Uint32Array): void {
  const next = starts.slice();
  for (const [position, { entries }] of listed.entries()) {
    const { rows, bins } = entries;
    const firstCell = offsets[position]! / CELL;
    for (let at = 0; at < rows.length; at++) to[next[rows[at]!]!++] = (firstCell + bins[at]!) << 8;
  }
}
