import type { BinnedColumn } from '../binning/binner.ts';
import type { Meaning } from '../binning/lanes.ts';
import { BATCH_ROWS, BLOCK_ROWS, CELL, GATHERED_GROUPS, GROUP_BYTES, LANE_BYTES } from '../sizes.ts';
import { type MemoryPlan, wholeCacheLines } from '../wasm.ts';
import type { Shard } from './division.ts';

/** Entries are copied eight at a time. */
const ENTRY_OVERRUN = 8;
/** An entry has 24 bits for its cell. */
const MAX_CELLS = 2 ** 24;
/** Starting the search of a column costs about as much as this many of its bins. */
const COLUMN_COST = 16;

/** Reserves a shard's memory. What it returns fills that memory, and writes the `Shard` of assembly/growing/records.ts. */
export function planShard(
  shard: Shard,
  plan: MemoryPlan,
  { rows, parts, maxLeaves }: { rows: number; parts: number; maxLeaves: number },
  monotone?: ArrayLike<number>,
): (buffer: ArrayBufferLike, address: number) => void {
  const { lanes, listed } = shard;
  const { offsets, folds, cellBytes } = arrangeHistogram(shard);
  const copies: [address: number, array: ArrayBufferView][] = [];
  const store = (array: ArrayBufferView, address = plan.reserve(array.byteLength)) => {
    copies.push([address, array]);
    return address;
  };

  // Each in the order of the kernel's record.
  const columnRecords: number[] = [];
  const describe = ({ index, binCount, commonestBin, hasMissing }: BinnedColumn, ...storage: number[]) => {
    const direction = monotone?.[index] ?? 0;
    columnRecords.push(index, offsets.get(index)!, binCount, commonestBin, Number(hasMissing), direction, ...storage);
  };
  const laneCodes = plan.reserve(rows * lanes.length);
  for (const [position, { codes, columns, meanings }] of lanes.entries()) {
    const codesAt = store(codes, laneCodes + position * rows);
    const meaningsAt = meanings ? store(codeRecords(meanings)) : 0;
    for (const column of columns) describe(column, codesAt, meaningsAt, (meanings?.length ?? 0) + 1, 0, 0, 0);
  }
  for (const { column, entries } of listed) {
    describe(column, 0, 0, 0, store(entries.rows), store(entries.bins), entries.rows.length);
  }

  const columns = [...lanes.flatMap((lane) => lane.columns), ...listed.map(({ column }) => column)];
  const entryCount = listed.reduce((sum, { entries }) => sum + entries.rows.length, 0);
  const histogramBytes = wholeCacheLines(cellBytes + columns.length);
  const batchEntries = Math.min(BATCH_ROWS * listed.length, entryCount) + ENTRY_OVERRUN;
  const scratchBytes = wholeCacheLines(BLOCK_ROWS * CELL + GATHERED_GROUPS * GROUP_BYTES + batchEntries * 4);
  const record = {
    laneCount: lanes.length,
    lanes: laneCodes,
    codes: plan.reserve(rows * lanes.length),
    entryStarts: plan.reserve((rows + 1) * 4),
    entries: plan.reserve(entryCount * 4),
    entryCount,
    folds: store(new Uint32Array(folds)),
    foldCount: folds.length / 2,
    columns: store(new Int32Array(columnRecords)),
    runStarts: store(runStarts(columns, parts)),
    histograms: plan.reserve(histogramBytes * (maxLeaves + parts - 1)),
    histogramBytes,
    cellBytes,
    scratch: plan.reserve(parts * scratchBytes),
    scratchBytes,
  };
  return (buffer, address) => {
    const bytes = new Uint8Array(buffer);
    for (const [to, array] of copies) bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), to);
    new Uint32Array(buffer, address).set(Object.values(record));
  };
}

function codeRecords(meanings: readonly Meaning[]): Uint32Array {
  const records: number[] = [];
  for (const { parent, column, bin } of meanings) records.push(parent, column, bin);
  return new Uint32Array(records);
}

/** Gives each column its place in a histogram, and lists the additions that fill a shared lane's columns. */
function arrangeHistogram({ lanes, listed }: Shard) {
  const offsets = new Map<number, number>();
  const folds: number[] = [];
  let cellBytes = CELL + lanes.length * LANE_BYTES;
  const append = ({ index, binCount }: BinnedColumn) => {
    offsets.set(index, cellBytes);
    cellBytes += binCount * CELL;
  };
  for (const [position, { columns, meanings = [] }] of lanes.entries()) {
    const lane = CELL + position * LANE_BYTES;
    if (meanings.length === 0) offsets.set(columns[0]!.index, lane);
    else columns.forEach(append);
    // Latest first, so that a code has the rows of all that descend from it before it hands them on.
    for (let code = meanings.length; code > 0; code--) {
      const { parent, column, bin } = meanings[code - 1]!;
      folds.push(lane + code * CELL, offsets.get(column)! + bin * CELL);
      if (parent > 0) folds.push(lane + code * CELL, lane + parent * CELL);
    }
  }
  for (const { column } of listed) append(column);
  if (cellBytes / CELL > MAX_CELLS) {
    throw new RangeError(`This job has more than ${MAX_CELLS} bins in all. Use fewer columns or bins.`);
  }
  return { offsets, folds, cellBytes };
}

/** Cuts the columns into runs that take about equally long to search. */
function runStarts(columns: readonly BinnedColumn[], runs: number): Uint32Array {
  const total = columns.reduce((sum, { binCount }) => sum + binCount + COLUMN_COST, 0);
  const starts = new Uint32Array(runs + 1);
  let before = 0;
  for (const [at, { binCount }] of columns.entries()) {
    starts.fill(at + 1, Math.floor((before * runs) / total) + 1);
    before += binCount + COLUMN_COST;
  }
  return starts;
}
