import type { BinnedColumn } from '../binning/binner.ts';
import type { CodeDefinition } from '../binning/bundles.ts';
import { BATCH_ROWS, BLOCK_ROWS, BUNDLE_BYTES, CELL, GATHERED_GROUPS, GROUP_BYTES } from '../sizes.ts';
import { type MemoryPlan, wholeCacheLines } from '../wasm.ts';
import type { Shard } from './divide-work.ts';

/** Entries are copied eight at a time. */
const ENTRY_OVERRUN = 8;
/** An entry has 24 bits for its cell. */
const MAX_CELLS = 2 ** 24;
/** Starting the search of a column costs about as much as this many of its bins. */
const COLUMN_COST = 16;

/** Reserves a shard's memory, and returns a function that fills it. See `Shard` in assembly/growing/records.ts. */
export function planShard(
  shard: Shard,
  plan: MemoryPlan,
  { rows, parts, maxLeaves }: { rows: number; parts: number; maxLeaves: number },
  monotone?: ArrayLike<number>,
): (buffer: ArrayBufferLike, address: number) => void {
  const { bundles, sparse } = shard;
  const { offsets, transfers, cellBytes } = arrangeHistogram(shard);
  const copies: [address: number, array: ArrayBufferView][] = [];
  const store = (array: ArrayBufferView, address = plan.reserve(array.byteLength)) => {
    copies.push([address, array]);
    return address;
  };

  // Fields are in the order of `Column` in assembly/growing/records.ts.
  const columnRecords: number[] = [];
  const describe = ({ index, binCount, commonestBin, hasMissing }: BinnedColumn, ...storage: number[]) => {
    const direction = monotone?.[index] ?? 0;
    columnRecords.push(index, offsets.get(index)!, binCount, commonestBin, Number(hasMissing), direction, ...storage);
  };
  const bundleCodes = plan.reserve(rows * bundles.length);
  for (const [position, { codes, columns, definitions }] of bundles.entries()) {
    const codesAt = store(codes, bundleCodes + position * rows);
    const definitionsAt = definitions ? store(codeRecords(definitions)) : 0;
    for (const column of columns) describe(column, codesAt, definitionsAt, (definitions?.length ?? 0) + 1, 0, 0, 0);
  }
  for (const { column, entries } of sparse) {
    describe(column, 0, 0, 0, store(entries.rows), store(entries.bins), entries.rows.length);
  }

  const columns = [...bundles.flatMap((bundle) => bundle.columns), ...sparse.map(({ column }) => column)];
  const entryCount = sparse.reduce((sum, { entries }) => sum + entries.rows.length, 0);
  const histogramBytes = wholeCacheLines(cellBytes + columns.length);
  const batchEntries = Math.min(BATCH_ROWS * sparse.length, entryCount) + ENTRY_OVERRUN;
  const scratchBytes = wholeCacheLines(BLOCK_ROWS * CELL + GATHERED_GROUPS * GROUP_BYTES + batchEntries * 4);
  const record = {
    bundles: bundleCodes,
    codes: plan.reserve(rows * bundles.length),
    entryStarts: plan.reserve((rows + 1) * 4),
    entries: plan.reserve(entryCount * 4),
    entryCount,
    transfers: store(new Uint32Array(transfers)),
    transferCount: transfers.length / 2,
    columns: store(new Int32Array(columnRecords)),
    runStarts: store(runStarts(columns, parts)),
    histograms: plan.reserve(histogramBytes * (maxLeaves + parts - 1)),
    histogramBytes,
    cellBytes,
    scratch: plan.reserve(parts * scratchBytes),
    scratchBytes,
    summed: store(Uint32Array.from([bundles.length, ...bundles.keys()])),
  };
  return (buffer, address) => {
    const bytes = new Uint8Array(buffer);
    for (const [to, array] of copies) bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), to);
    new Uint32Array(buffer, address).set(Object.values(record));
  };
}

function codeRecords(definitions: readonly CodeDefinition[]): Uint32Array {
  const records: number[] = [];
  for (const { parent, column, bin } of definitions) records.push(parent, column, bin);
  return new Uint32Array(records);
}

/** Gives each column its offset in a histogram, and lists the additions that unpack a bundle into its columns. */
function arrangeHistogram({ bundles, sparse }: Shard) {
  const offsets = new Map<number, number>();
  const transfers: number[] = [];
  let cellBytes = CELL + bundles.length * BUNDLE_BYTES;
  const append = ({ index, binCount }: BinnedColumn) => {
    offsets.set(index, cellBytes);
    cellBytes += binCount * CELL;
  };
  for (const [position, { columns, definitions = [] }] of bundles.entries()) {
    const bundle = CELL + position * BUNDLE_BYTES;
    if (definitions.length === 0) offsets.set(columns[0]!.index, bundle);
    else columns.forEach(append);
    // Latest code first, so that each code has its descendants' sums before it is added to its parent.
    for (let code = definitions.length; code > 0; code--) {
      const { parent, column, bin } = definitions[code - 1]!;
      transfers.push(bundle + code * CELL, offsets.get(column)! + bin * CELL);
      if (parent > 0) transfers.push(bundle + code * CELL, bundle + parent * CELL);
    }
  }
  for (const { column } of sparse) append(column);
  if (cellBytes / CELL > MAX_CELLS) {
    throw new RangeError(`This job has more than ${MAX_CELLS} bins in all. Use fewer columns or bins.`);
  }
  return { offsets, transfers, cellBytes };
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
