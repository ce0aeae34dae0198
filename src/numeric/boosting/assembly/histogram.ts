// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
import { CELL, LANE_BYTES, order, rowCells, Shard } from './layout';

const BLOCK_ROWS: u32 = 4096;
/** The lanes whose cells fit in the first-level cache together. */
const GROUP_LANES: u32 = 8;
/** An entry's low byte is free to hold its row's place in a batch of this size. */
const BATCH_ROWS: u32 = 256;

/**
 * Sums the rows `order[start..end)`. Rows are first copied together, a block at a time: those short loops overlap their
 * cache misses, and the summing loops then read memory in order.
 */
export function buildHistogram(shard: Shard, histogram: usize, start: u32, end: u32): void {
  memory.fill(histogram, 0, shard.cellBytes);
  for (let first = start; first < end; first += BLOCK_ROWS) {
    const rows = order + first * 4;
    const count = min(BLOCK_ROWS, end - first);
    addCell(histogram, gatherCells(rows, count, shard.gatheredCells));
    for (let lane: u32 = 0; lane < shard.laneCount; lane += GROUP_LANES) {
      gatherCodes(shard.codes + lane, shard.laneCount, rows, count, shard.gatheredCodes);
      const lanes = histogram + CELL + lane * LANE_BYTES;
      addLanes(lanes, shard.gatheredCodes, shard.gatheredCells, count, shard.laneCount - lane);
    }
    for (let done: u32 = 0; done < count && shard.entryCount > 0; done += BATCH_ROWS) {
      const entriesEnd = gatherEntries(shard, rows + done * 4, min(BATCH_ROWS, count - done));
      addEntries(histogram, shard.gatheredEntries, entriesEnd, shard.gatheredCells + done * CELL);
    }
  }
  for (let at = shard.folds, stop = at + shard.foldCount * 8; at < stop; at += 8) {
    addCell(histogram + load<u32>(at, 4), v128.load(histogram + load<u32>(at)));
  }
}

export function addCell(address: usize, cell: v128): void {
  v128.store(address, i32x4.add(v128.load(address), cell));
}

function gatherCells(rows: usize, count: u32, to: usize): v128 {
  const from = rowCells;
  let total = i32x4.splat(0);
  for (let index: u32 = 0; index < count; index++) {
    const cell = v128.load(from + load<u32>(rows + index * 4) * CELL);
    v128.store(to + index * CELL, cell);
    total = i32x4.add(total, cell);
  }
  return total;
}

function gatherCodes(codes: usize, laneCount: u32, rows: usize, count: u32, to: usize): void {
  for (let index: u32 = 0; index < count; index++) {
    store<u64>(to + index * GROUP_LANES, load<u64>(codes + load<u32>(rows + index * 4) * laneCount));
  }
}

function addLanes(lanes: usize, codes: usize, cells: usize, count: u32, lanesLeft: u32): void {
  for (let at = codes, from = cells, end = codes + count * GROUP_LANES; at < end; at += GROUP_LANES, from += CELL) {
    const cell = v128.load(from);
    inline.always(addToLane(lanes, 0, load<u8>(at, 0), cell));
    if (lanesLeft === 1) continue;
    inline.always(addToLane(lanes, 1, load<u8>(at, 1), cell));
    if (lanesLeft === 2) continue;
    inline.always(addToLane(lanes, 2, load<u8>(at, 2), cell));
    if (lanesLeft === 3) continue;
    inline.always(addToLane(lanes, 3, load<u8>(at, 3), cell));
    if (lanesLeft === 4) continue;
    inline.always(addToLane(lanes, 4, load<u8>(at, 4), cell));
    if (lanesLeft === 5) continue;
    inline.always(addToLane(lanes, 5, load<u8>(at, 5), cell));
    if (lanesLeft === 6) continue;
    inline.always(addToLane(lanes, 6, load<u8>(at, 6), cell));
    if (lanesLeft === 7) continue;
    inline.always(addToLane(lanes, 7, load<u8>(at, 7), cell));
  }
}

function addToLane(lanes: usize, lane: usize, code: usize, cell: v128): void {
  inline.always(addCell(lanes + lane * LANE_BYTES + code * CELL, cell));
}

/** Copies eight entries at a time whatever the row's length, which spares most rows a mispredicted loop. */
function gatherEntries(shard: Shard, rows: usize, count: u32): usize {
  const starts = shard.entryStarts;
  const entries = shard.entries;
  let end = shard.gatheredEntries;
  for (let index: u32 = 0; index < count; index++) {
    const start = starts + load<u32>(rows + index * 4) * 4;
    const place = i32x4.splat(index);
    let from = entries + load<u32>(start) * 4;
    let to = end;
    end += (load<u32>(start, 4) - load<u32>(start)) * 4;
    do {
      v128.store(to, v128.or(v128.load(from), place));
      v128.store(to, v128.or(v128.load(from, 16), place), 16);
      from += 32;
      to += 32;
    } while (to < end);
  }
  return end;
}

function addEntries(histogram: usize, entries: usize, end: usize, cells: usize): void {
  for (let at = entries; at < end; at += 4) {
    const entry = load<u32>(at);
    inline.always(addCell(histogram + (entry >> 8) * CELL, v128.load(cells + (entry & 255) * CELL)));
  }
}
