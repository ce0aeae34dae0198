import type { BinnedMatrix } from '../binning/binning.ts';
import type { Lane, ListedColumn } from '../binning/lanes.ts';
import { BLOCK_ROWS, LANE_CODES } from '../sizes.ts';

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

/**
 * Threads divide either the rows or the columns. Dividing rows has each thread clear and add up every bin, and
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
