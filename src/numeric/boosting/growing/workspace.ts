import type { BinnedMatrix } from '../binning/binning.ts';
import type { Settings } from '../options.ts';
import { BLOCK_ROWS, CACHE_LINE, CELL, FIXED_BYTES, RECORD_BYTES, SPANS_BYTES } from '../sizes.ts';
import { createMemory, MemoryPlan } from '../wasm.ts';
import { divideWork } from './divide-work.ts';
import { planShard } from './shard.ts';
import { startWorkers, type WorkerStarter } from './threads.ts';

export type Workspace = ReturnType<typeof createWorkspace>;

/** The fields of `Rules` in assembly/growing/records.ts. */
const CONSTRAINT_FIELDS = 4;
/** With a larger share of the columns in each tree, summing all bundles is quicker than copying out those in use. */
const SKIP_BUNDLES_UP_TO = 0.7;

/** Lays the binned matrix and all working arrays out in one WebAssembly memory. See assembly/growing/layout.ts. */
export function createWorkspace(
  binned: BinnedMatrix,
  columnCount: number,
  settings: Settings,
  workers: readonly WorkerStarter[],
) {
  const { rows } = binned;
  const isBinary = settings.objective === 'binary';
  const maxLeaves = Math.min(
    settings.leaves,
    settings.maxDepth > 0 ? 2 ** settings.maxDepth : Infinity,
    Math.ceil(rows / Math.max(1, settings.minLeafRows)),
  );
  const { threads, partRows, shards: columnShards } = divideWork(binned, workers.length + 1);
  const parts = Math.ceil(rows / partRows);
  const blocks = Math.ceil(rows / BLOCK_ROWS);
  const rowCellBytes = settings.weights ? CELL : isBinary ? 8 : 4;

  const plan = new MemoryPlan();
  plan.reserve(FIXED_BYTES);
  const shards = columnShards.map((shard) => planShard(shard, plan, { rows, parts, maxLeaves }, settings.monotone));
  const weights = plan.reserve(rows * 4);
  const rowCells = plan.reserve(rows * rowCellBytes);
  const layout = {
    rowCount: rows,
    partRows,
    partCount: parts,
    shardCount: shards.length,
    threadCount: threads,
    maxLeaves,
    maxDepth: settings.maxDepth,
    isBinary: Number(isBinary),
    scores: plan.reserve(rows * 4),
    targets: plan.reserve(rows * 4),
    weights,
    // A cell that is only a gradient takes the gradient's place.
    gradients: rowCellBytes === 4 ? rowCells : plan.reserve(rows * 4),
    hessians: isBinary ? plan.reserve(rows * 4) : weights,
    rowCells,
    rowCellBytes,
    defaultCell: plan.reserve(CELL),
    order: plan.reserve(rows * 4),
    spareOrder: plan.reserve(rows * 4),
    marks: plan.reserve(rows),
    sampledColumns: plan.reserve(columnCount),
    skipsBundles: Number(settings.columnFraction <= SKIP_BUNDLES_UP_TO),
    spans: plan.reserve(parts * maxLeaves * SPANS_BYTES),
    leafValues: plan.reserve(maxLeaves * 4),
    shards: plan.reserve(shards.length * RECORD_BYTES),
    constraints: plan.reserve(CONSTRAINT_FIELDS * 8),
    leaves: plan.reserve(maxLeaves * RECORD_BYTES),
    leafSplits: plan.reserve(maxLeaves * RECORD_BYTES),
    nodeSplits: plan.reserve(maxLeaves * RECORD_BYTES),
    foundSplits: plan.reserve(2 * shards.length * parts * RECORD_BYTES),
    control: plan.reserve((threads + 2) * CACHE_LINE),
    blockSums: plan.reserve(blocks * 8),
  };

  const memory = createMemory(plan.bytes, threads > 1);
  const { buffer } = memory;
  for (const [at, write] of shards.entries()) write(buffer, layout.shards + at * RECORD_BYTES);
  const columns = [...binned.bundles.flatMap((bundle) => bundle.columns), ...binned.sparse.map(({ column }) => column)];
  return {
    rows,
    columns: new Map(columns.map((column) => [column.index, column])),
    scores: new Float32Array(buffer, layout.scores, rows),
    targets: new Float32Array(buffer, layout.targets, rows),
    weights: new Float32Array(buffer, layout.weights, rows),
    defaultCell: new Int32Array(buffer, layout.defaultCell, 4),
    sampledColumns: new Uint8Array(buffer, layout.sampledColumns, columnCount),
    leafValues: new Float32Array(buffer, layout.leafValues, maxLeaves),
    constraints: new Float64Array(buffer, layout.constraints, CONSTRAINT_FIELDS),
    blockSums: new Float32Array(buffer, layout.blockSums, 2 * blocks),
    kernels: startWorkers(memory, layout, workers.slice(0, threads - 1)),
  };
}
