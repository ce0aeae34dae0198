import type { BinnedColumn } from '../binning/binner.ts';
import type { BinnedMatrix } from '../binning/binning.ts';
import { LANE_CODES } from '../binning/lanes.ts';
import type { Settings } from '../options.ts';
import { createMemory, MemoryPlan } from '../wasm.ts';
import { BLOCK_ROWS, CELL, REQUEST_FIELDS, RULE_FIELDS, SHARD_BYTES, SPANS_BYTES } from './layout.ts';
import { divideWork, planShard } from './shard.ts';
import { Team, type Teammate } from './team.ts';

/** A column, and the addresses from which a split on it reads each row's bin. */
export type StoredColumn = BinnedColumn &
  ({ readonly codes: number; readonly binOfCode: Uint8Array } | { readonly list: number });

export type Workspace = ReturnType<typeof createWorkspace>;

const OWN_CODES = Uint8Array.from({ length: LANE_CODES }, (_, code) => code);

/** Lays the binned matrix and all working arrays out in one WebAssembly memory. See assembly/layout.ts. */
export function createWorkspace(
  binned: BinnedMatrix,
  columnCount: number,
  settings: Settings,
  teammates: readonly Teammate[],
) {
  const { rows } = binned;
  const isBinary = settings.objective === 'binary';
  const maxLeaves = Math.min(
    settings.leaves,
    settings.maxDepth > 0 ? 2 ** settings.maxDepth : Infinity,
    Math.ceil(rows / Math.max(1, settings.minLeafRows)),
  );
  const { threads, partRows, shards: columnShards } = divideWork(binned, teammates.length + 1);
  const parts = Math.ceil(rows / partRows);
  const blocks = Math.ceil(rows / BLOCK_ROWS);
  const rowCellBytes = settings.weights ? CELL : isBinary ? 8 : 4;

  const plan = new MemoryPlan();
  const shards = columnShards.map((shard) => planShard(shard, plan, { rows, parts, maxLeaves }, settings.monotone));
  const { columns, writeColumns } = planColumns(binned, plan);
  const weights = plan.reserve(rows * 4);
  const layout = {
    rowCount: rows,
    partRows,
    partCount: parts,
    maxLeaves,
    isBinary: Number(isBinary),
    scores: plan.reserve(rows * 4),
    targets: plan.reserve(rows * 4),
    weights,
    gradients: plan.reserve(rows * 4),
    hessians: isBinary ? plan.reserve(rows * 4) : weights,
    rowCells: plan.reserve(rows * rowCellBytes),
    rowCellBytes,
    usualCell: plan.reserve(CELL),
    order: plan.reserve(rows * 4),
    spareOrder: plan.reserve(rows * 4),
    marks: plan.reserve(rows),
    goesLeft: plan.reserve(LANE_CODES),
    drawnColumns: plan.reserve(columnCount),
    spans: plan.reserve(parts * maxLeaves * SPANS_BYTES),
    leafValues: plan.reserve(maxLeaves * 4),
    shards: plan.reserve(shards.length * SHARD_BYTES),
    rules: plan.reserve(RULE_FIELDS * 8),
    requests: plan.reserve(2 * REQUEST_FIELDS * 8),
    blockSums: plan.reserve(blocks * 8),
  };

  const memory = createMemory(plan.bytes, threads > 1);
  const { buffer } = memory;
  writeColumns(buffer);
  for (const shard of shards) shard.write(buffer);
  new Uint32Array(buffer, layout.shards).set(shards.flatMap(({ record }) => record));
  return {
    rows,
    parts,
    maxLeaves,
    columns,
    shardSplits: shards.map(({ splits }) => splits),
    words: new Int32Array(buffer),
    doubles: new Float64Array(buffer),
    scores: new Float32Array(buffer, layout.scores, rows),
    targets: new Float32Array(buffer, layout.targets, rows),
    weights: new Float32Array(buffer, layout.weights, rows),
    usualCell: new Int32Array(buffer, layout.usualCell, 4),
    marks: layout.marks,
    goesLeft: new Uint8Array(buffer, layout.goesLeft, LANE_CODES),
    drawnColumns: new Uint8Array(buffer, layout.drawnColumns, columnCount),
    leafValues: new Float32Array(buffer, layout.leafValues, maxLeaves),
    rules: new Float64Array(buffer, layout.rules, RULE_FIELDS),
    requests: new Float64Array(buffer, layout.requests, 2 * REQUEST_FIELDS),
    blockSums: new Float32Array(buffer, layout.blockSums, 2 * blocks),
    team: new Team(memory, layout, teammates.slice(0, threads - 1)),
  };
}

/** Histograms read the data by row, and splits by column, so it is stored both ways. This is the copy by column. */
function planColumns({ lanes, listed }: BinnedMatrix, plan: MemoryPlan) {
  const columns = new Map<number, StoredColumn>();
  const copies: [address: number, array: ArrayBufferView][] = [];
  const store = (array: ArrayBufferView) => {
    const address = plan.reserve(array.byteLength);
    copies.push([address, array]);
    return address;
  };
  for (const lane of lanes) {
    const codes = store(lane.codes);
    for (const [member, column] of lane.columns.entries()) {
      columns.set(column.index, { ...column, codes, binOfCode: lane.binsOfCodes?.[member] ?? OWN_CODES });
    }
  }
  for (const { column, entries } of listed) {
    const { rows, bins } = entries;
    const list = store(Uint32Array.of(store(rows), store(bins), rows.length, column.commonestBin));
    columns.set(column.index, { ...column, list });
  }
  const writeColumns = (buffer: ArrayBufferLike) => {
    const bytes = new Uint8Array(buffer);
    for (const [address, array] of copies) {
      bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
    }
  };
  return { columns, writeColumns };
}
