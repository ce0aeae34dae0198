// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
import { CELL } from '../../sizes';
import { increment } from '../counters';
import { partCount, partRows, rowCount, sampledColumns } from './layout';
import { columnAt, Shard, shardAt } from './records';

/** The codes of this many rows stay in cache while each bundle adds its own. */
const TILE_ROWS: u32 = 256;

/** Splits read the data by column and histograms by row. This makes the second copy, of one part of one shard. */
export function copyByRow(task: u32, withEntries: bool): void {
  const shard = shardAt(task / partCount);
  const first = (task % partCount) * partRows;
  const end = min(first + partRows, rowCount);
  for (let tile = first; tile < end; tile += TILE_ROWS) interleaveBundles(shard, tile, min(tile + TILE_ROWS, end));
  if (withEntries && shard.entryCount > 0) sortEntries(shard, first, end);
}

/** Lists the bundles that have a column in this tree's sample. */
export function listSampledBundles(shard: Shard): void {
  let count: u32 = 0;
  for (let index: u32 = 0, end = load<u32>(shard.runStarts + partCount * 4); index < end; index++) {
    const column = columnAt(shard, index);
    if (column.codes === 0 || !load<bool>(sampledColumns + column.index)) continue;
    const bundle = ((column.codes - shard.bundles) / rowCount) as u32;
    // A bundle's columns are neighbours.
    if (count === 0 || shard.summedBundle(count - 1) !== bundle) store<u32>(shard.summed + ++count * 4, bundle);
  }
  store<u32>(shard.summed, count);
}

function codesAt(shard: Shard, place: u32): usize {
  return shard.bundles + shard.summedBundle(place) * rowCount;
}

function interleaveBundles(shard: Shard, first: u32, end: u32): void {
  const width = shard.summedCount;
  // Four bundles and eight rows at a time, and then what is left at the two edges.
  const fours = width & ~3;
  const edge = end - ((end - first) & 7);
  for (let place: u32 = 0; place < fours; place += 4) interleaveFour(shard, place, first, edge);
  for (let place: u32 = 0; place < width; place++) {
    const codes = codesAt(shard, place);
    const start = place < fours ? edge : first;
    for (let at = codes + start, to = shard.codes + start * width + place; at < codes + end; at++, to += width) {
      store<u8>(to, load<u8>(at));
    }
  }
}

function interleaveFour(shard: Shard, place: u32, first: u32, end: u32): void {
  const width = shard.summedCount;
  const a = codesAt(shard, place);
  const b = codesAt(shard, place + 1);
  const c = codesAt(shard, place + 2);
  const d = codesAt(shard, place + 3);
  for (let row = first, to = shard.codes + first * width + place; row < end; row += 8, to += 8 * width) {
    const ab = inline.always(zip(a + row, b + row));
    const cd = inline.always(zip(c + row, d + row));
    inline.always(storeLanes(to, width, v128.shuffle<i16>(ab, cd, 0, 8, 1, 9, 2, 10, 3, 11)));
    inline.always(storeLanes(to + 4 * width, width, v128.shuffle<i16>(ab, cd, 4, 12, 5, 13, 6, 14, 7, 15)));
  }
}

function zip(one: usize, other: usize): v128 {
  return v128.shuffle<i8>(
    v128.load64_zero(one),
    v128.load64_zero(other),
    0,
    16,
    1,
    17,
    2,
    18,
    3,
    19,
    4,
    20,
    5,
    21,
    6,
    22,
    7,
    23,
  );
}

function storeLanes(to: usize, step: u32, lanes: v128): void {
  v128.store32_lane(to, lanes, 0);
  v128.store32_lane(to + step, lanes, 1);
  v128.store32_lane(to + 2 * step, lanes, 2);
  v128.store32_lane(to + 3 * step, lanes, 3);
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
