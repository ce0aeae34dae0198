import type { BinnedColumn } from '../binning/binner.ts';
import type { BinnedMatrix } from '../binning/binning.ts';
import { LANE_CODES } from '../binning/lanes.ts';
import type { Settings } from '../options.ts';
import { createMemory, MemoryPlan } from '../wasm.ts';
import { ANSWER_FIELDS, CELL, REQUEST_FIELDS, RULE_FIELDS, SEGMENT_FIELDS, SHARD_BYTES, TASK_ROWS } from './layout.ts';
import { divideColumns, planShard } from './shard.ts';
import { Team, type Teammate } from './team.ts';

/** A column, and the addresses from which a split on it reads each row's bin. */
export type StoredColumn = BinnedColumn &
  (
    | { readonly codes: number; readonly binOfCode: Uint8Array }
    | { readonly rows: number; readonly bins: number; readonly entryCount: number }
  );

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
  const seats = teammates.length + 1;
  const isBinary = settings.objective === 'binary';
  const maxLeaves = Math.min(
    settings.leaves,
    settings.maxDepth > 0 ? 2 ** settings.maxDepth : Infinity,
    Math.ceil(rows / Math.max(1, settings.minLeafRows)),
  );
  const rowTasks = Math.ceil(rows / TASK_ROWS);
  const answerCount = Math.max(rowTasks, seats) * ANSWER_FIELDS;
  const segmentCount = 2 * maxLeaves * SEGMENT_FIELDS;

  const plan = new MemoryPlan();
  const shards = divideColumns(binned, seats).map((shard) =>
    planShard(shard, plan, rows, maxLeaves, settings.monotone),
  );
  const { columns, writeColumns } = planColumns(binned, plan);
  const weights = plan.reserve(rows * 4);
  const layout = {
    rowCount: rows,
    isBinary: Number(isBinary),
    scores: plan.reserve(rows * 4),
    targets: plan.reserve(rows * 4),
    weights,
    gradients: plan.reserve(rows * 4),
    hessians: isBinary ? plan.reserve(rows * 4) : weights,
    rowCells: plan.reserve(rows * CELL),
    order: plan.reserve(rows * 4),
    spareOrder: plan.reserve(rows * 4),
    marks: plan.reserve(rows),
    goesLeft: plan.reserve(LANE_CODES),
    drawnColumns: plan.reserve(columnCount),
    segments: plan.reserve(segmentCount * 8),
    shards: plan.reserve(shards.length * SHARD_BYTES),
    rules: plan.reserve(RULE_FIELDS * 8),
    requests: plan.reserve(2 * REQUEST_FIELDS * 8),
    answers: plan.reserve(answerCount * 8),
  };

  const memory = createMemory(plan.bytes, seats > 1);
  const { buffer } = memory;
  writeColumns(buffer);
  for (const shard of shards) shard.write(buffer);
  new Uint32Array(buffer, layout.shards).set(shards.flatMap(({ record }) => record));
  return {
    rows,
    rowTasks,
    maxLeaves,
    columns,
    shardSplits: shards.map(({ splits }) => splits),
    words: new Int32Array(buffer),
    doubles: new Float64Array(buffer),
    scores: new Float32Array(buffer, layout.scores, rows),
    targets: new Float32Array(buffer, layout.targets, rows),
    weights: new Float32Array(buffer, layout.weights, rows),
    order: new Int32Array(buffer, layout.order, rows),
    spareOrder: new Int32Array(buffer, layout.spareOrder, rows),
    marks: new Uint8Array(buffer, layout.marks, rows),
    goesLeft: new Uint8Array(buffer, layout.goesLeft, LANE_CODES),
    drawnColumns: new Uint8Array(buffer, layout.drawnColumns, columnCount),
    segments: new Float64Array(buffer, layout.segments, segmentCount),
    rules: new Float64Array(buffer, layout.rules, RULE_FIELDS),
    requests: new Float64Array(buffer, layout.requests, 2 * REQUEST_FIELDS),
    answers: new Float64Array(buffer, layout.answers, answerCount),
    team: new Team(memory, layout, teammates),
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
    columns.set(column.index, { ...column, rows: store(rows), bins: store(bins), entryCount: rows.length });
  }
  const writeColumns = (buffer: ArrayBufferLike) => {
    const bytes = new Uint8Array(buffer);
    for (const [address, array] of copies) {
      bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
    }
  };
  return { columns, writeColumns };
}
