// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
import { CELL } from '../../sizes';
import { increment } from '../counters';
import { partCount, partRows, rowCount } from './layout';
import { columnAt, Shard, shardAt } from './records';

/** The codes of this many rows stay in cache while each bundle adds its own. */
const TILE_ROWS: u32 = 256;

/** Splits read the data by column and histograms by row. This makes the second copy, of one part of one shard. */
export function copyByRow(task: u32): void {
  const shard = shardAt(task / partCount);
  const first = (task % partCount) * partRows;
  const end = min(first + partRows, rowCount);
  for (let tile = first; tile < end; tile += TILE_ROWS) interleaveBundles(shard, tile, min(tile + TILE_ROWS, end));
  if (shard.entryCount > 0) sortEntries(shard, first, end);
}

function interleaveBundles(shard: Shard, first: u32, end: u32): void {
  const width = shard.bundleCount;
  for (let bundle: u32 = 0; bundle < width; bundle++) {
    const codes = shard.bundles + bundle * rowCount;
    for (let at = codes + first, to = shard.codes + first * width + bundle; at < codes + end; at++, to += width) {
      store<u8>(to, load<u8>(at));
    }
  }
}

/** A counting sort. The word after a row's start holds first its count, then its cursor, and at last its end. */
function sortEntries(shard: Shard, first: u32, end: u32): void {
  const columns = load<u32>(shard.runStarts + partCount * 4);
  const cursors = shard.entryStarts + 4;
  let start: u32 = 0;
  for (let index: u32 = 0; index < columns; index++) {
    const column = columnAt(shard, index);
    start += column.entriesBefore(first);
    for (let at = column.entriesBefore(first), stop = column.entriesBefore(end); at < stop; at++) {
      increment(cursors + load<u32>(column.rows + at * 4) * 4);
    }
  }
  for (let row = first; row < end; row++) {
    const count = load<u32>(cursors + row * 4);
    store<u32>(cursors + row * 4, start);
    start += count;
  }
  for (let index: u32 = 0; index < columns; index++) {
    const column = columnAt(shard, index);
    for (let at = column.entriesBefore(first), stop = column.entriesBefore(end); at < stop; at++) {
      const place = increment(cursors + load<u32>(column.rows + at * 4) * 4);
      store<u32>(shard.entries + place * 4, (column.offset / CELL + load<u16>(column.bins + at * 2)) << 8);
    }
  }
}
