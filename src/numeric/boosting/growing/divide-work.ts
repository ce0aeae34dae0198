import type { BinnedMatrix } from '../binning/binning.ts';
import type { Bundle, SparseColumn } from '../binning/bundles.ts';
import { BLOCK_ROWS, BUNDLE_CODES } from '../sizes.ts';

/** The columns that one thread works on. */
export interface Shard {
  readonly bundles: Bundle[];
  readonly sparse: SparseColumn[];
}

/** The cost in each tree of one sparse entry and of one bin, where one row of a bundle costs 1. */
const ENTRY_COST = 2;
const BIN_COST = 30;
/** With less than this to do in each tree, a thread costs more in waiting than it saves. */
const THREAD_LOAD = 150_000;
const ROWS_PER_BIN = 3;

/**
 * Threads divide either the rows or the columns. Dividing rows has each thread clear and add up every bin, and
 * dividing columns has each thread read every row, so the choice goes by which there are more of.
 */
export function divideWork(binned: BinnedMatrix, available: number) {
  const { rows, bundles, sparse } = binned;
  const bins = sparse.reduce((sum, { column }) => sum + column.binCount, bundles.length * BUNDLE_CODES);
  const entries = sparse.reduce((sum, member) => sum + member.entries.rows.length, 0);
  const load = rows * bundles.length + ENTRY_COST * entries + BIN_COST * bins;
  const threads = Math.max(1, Math.min(available, Math.floor(load / THREAD_LOAD)));
  const parts = rows > ROWS_PER_BIN * bins ? threads : 1;
  const partRows = Math.ceil(rows / parts / BLOCK_ROWS) * BLOCK_ROWS;
  return { threads, partRows, shards: divideColumns(binned, threads / parts) };
}

function divideColumns({ rows, bundles, sparse }: BinnedMatrix, count: number): Shard[] {
  const shards = Array.from({ length: count }, () => ({
    bundles: [] as Bundle[],
    sparse: [] as SparseColumn[],
    load: 0,
  }));
  const lightest = (load: number) => {
    const shard = shards.reduce((best, other) => (other.load < best.load ? other : best));
    shard.load += load;
    return shard;
  };
  for (const bundle of bundles) lightest(rows + BIN_COST * BUNDLE_CODES).bundles.push(bundle);
  for (const member of sparse) {
    lightest(ENTRY_COST * member.entries.rows.length + BIN_COST * member.column.binCount).sparse.push(member);
  }
  return shards.filter(({ load }) => load > 0);
}
