// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
import { BATCH_ROWS, BLOCK_ROWS, BUNDLE_BYTES, CELL, GATHERED_GROUPS, GROUP_BUNDLES, GROUP_BYTES } from '../../sizes';
import { defaultCell, maxLeaves, partCount, rowCellBytes, rowCells } from './layout';
import { leafAt, Shard, shardAt, spansOf } from './records';

/** Where a part puts its share of histogram `slot`. The first part's is the histogram itself. */
export function histogramOf(shard: Shard, slot: u32, part: u32): usize {
  return shard.histograms + (part === 0 ? slot : maxLeaves + part - 1) * shard.histogramBytes;
}

/**
 * Sums one part's rows of a leaf over one shard's columns. Rows are first copied together, a block at a time: those
 * short loops overlap their cache misses, and the summing loops then read memory in order.
 */
export function sumRows(task: u32, leaf: u32): void {
  const part = task % partCount;
  const shard = shardAt(task / partCount);
  const histogram = histogramOf(shard, leafAt(leaf).histogram, part);
  const cells = shard.scratch + part * shard.scratchBytes;
  const codes = cells + BLOCK_ROWS * CELL;
  const entries = codes + GATHERED_GROUPS * GROUP_BYTES;
  const spans = spansOf(part, leaf);
  memory.fill(histogram, 0, shard.cellBytes);
  for (let rows = spans.start; rows < spans.end; rows += BLOCK_ROWS * 4) {
    const count = min<u32>(BLOCK_ROWS, ((spans.end - rows) / 4) as u32);
    addCell(histogram, gatherCells(rows, count, cells));
    for (let bundle: u32 = 0; bundle < shard.summedCount; bundle += GROUP_BUNDLES) {
      const group = (bundle / GROUP_BUNDLES) % GATHERED_GROUPS;
      if (group === 0) gatherCodes(shard, bundle, rows, count, codes);
      const bundles = histogram + CELL + bundle * BUNDLE_BYTES;
      const bundlesLeft = shard.summedCount - bundle;
      // The copy for a full group has no tests in its loop.
      if (bundlesLeft < (GROUP_BUNDLES as u32))
        addBundles(bundles, codes + group * GROUP_BYTES, cells, count, bundlesLeft);
      else inline.always(addBundles(bundles, codes + group * GROUP_BYTES, cells, count, GROUP_BUNDLES));
    }
    if (shard.entryCount === 0) continue;
    // The codes are summed, so their room is free.
    gatherRanges(shard, rows, count, codes);
    for (let done: u32 = 0; done < count; done += BATCH_ROWS) {
      const entriesEnd = gatherEntries(shard, codes + done * 8, min<u32>(BATCH_ROWS, count - done), entries);
      addEntries(histogram, entries, entriesEnd, cells + done * CELL);
    }
  }
  // The sampled bundles were summed side by side. The others' cells are never read.
  for (let place = shard.summedCount; place > 0 && shard.summedBundle(place - 1) >= place; place--) {
    const bundles = histogram + CELL;
    memory.copy(
      bundles + shard.summedBundle(place - 1) * BUNDLE_BYTES,
      bundles + (place - 1) * BUNDLE_BYTES,
      BUNDLE_BYTES,
    );
  }
  for (let at = shard.transfers, stop = at + shard.transferCount * 8; at < stop; at += 8) {
    addCell(histogram + load<u32>(at, 4), v128.load(histogram + load<u32>(at)));
  }
}

export function addCell(address: usize, cell: v128): void {
  v128.store(address, i32x4.add(v128.load(address), cell));
}

function gatherCells(rows: usize, count: u32, gathered: usize): v128 {
  const from = rowCells;
  const width = rowCellBytes;
  const isStored = i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(width));
  const usual = v128.andnot(v128.load(defaultCell), isStored);
  let total = i32x4.splat(0);
  for (let at = rows, to = gathered, end = rows + count * 4; at < end; at += 4, to += CELL) {
    const cell = v128.or(v128.and(v128.load(from + load<u32>(at) * width), isStored), usual);
    v128.store(to, cell);
    total = i32x4.add(total, cell);
  }
  return total;
}

function gatherCodes(shard: Shard, firstBundle: u32, rows: usize, count: u32, gathered: usize): void {
  const codes = shard.codes + firstBundle;
  const bundleCount = shard.summedCount;
  const groups = (bundleCount - firstBundle + GROUP_BUNDLES - 1) / GROUP_BUNDLES;
  for (let at = rows, to = gathered, end = rows + count * 4; at < end; at += 4, to += GROUP_BUNDLES) {
    const from = codes + load<u32>(at) * bundleCount;
    store<u64>(to, load<u64>(from));
    if (groups === 1) continue;
    store<u64>(to, load<u64>(from, GROUP_BUNDLES), GROUP_BYTES);
    if (groups === 2) continue;
    store<u64>(to, load<u64>(from, 2 * GROUP_BUNDLES), 2 * GROUP_BYTES);
    if (groups === 3) continue;
    store<u64>(to, load<u64>(from, 3 * GROUP_BUNDLES), 3 * GROUP_BYTES);
  }
}

/** Written out, because only a literal offset costs no instruction. */
function addBundles(bundles: usize, codes: usize, cells: usize, count: u32, bundlesLeft: u32): void {
  for (let at = codes, from = cells, end = codes + count * GROUP_BUNDLES; at < end; at += GROUP_BUNDLES, from += CELL) {
    const cell = v128.load(from);
    let bin = bundles + (load<u8>(at, 0) as usize) * CELL;
    v128.store(bin, i32x4.add(v128.load(bin, 0), cell), 0);
    if (bundlesLeft === 1) continue;
    bin = bundles + (load<u8>(at, 1) as usize) * CELL;
    v128.store(bin, i32x4.add(v128.load(bin, 1 * BUNDLE_BYTES), cell), 1 * BUNDLE_BYTES);
    if (bundlesLeft === 2) continue;
    bin = bundles + (load<u8>(at, 2) as usize) * CELL;
    v128.store(bin, i32x4.add(v128.load(bin, 2 * BUNDLE_BYTES), cell), 2 * BUNDLE_BYTES);
    if (bundlesLeft === 3) continue;
    bin = bundles + (load<u8>(at, 3) as usize) * CELL;
    v128.store(bin, i32x4.add(v128.load(bin, 3 * BUNDLE_BYTES), cell), 3 * BUNDLE_BYTES);
    if (bundlesLeft === 4) continue;
    bin = bundles + (load<u8>(at, 4) as usize) * CELL;
    v128.store(bin, i32x4.add(v128.load(bin, 4 * BUNDLE_BYTES), cell), 4 * BUNDLE_BYTES);
    if (bundlesLeft === 5) continue;
    bin = bundles + (load<u8>(at, 5) as usize) * CELL;
    v128.store(bin, i32x4.add(v128.load(bin, 5 * BUNDLE_BYTES), cell), 5 * BUNDLE_BYTES);
    if (bundlesLeft === 6) continue;
    bin = bundles + (load<u8>(at, 6) as usize) * CELL;
    v128.store(bin, i32x4.add(v128.load(bin, 6 * BUNDLE_BYTES), cell), 6 * BUNDLE_BYTES);
    if (bundlesLeft === 7) continue;
    bin = bundles + (load<u8>(at, 7) as usize) * CELL;
    v128.store(bin, i32x4.add(v128.load(bin, 7 * BUNDLE_BYTES), cell), 7 * BUNDLE_BYTES);
  }
}

/** Where each row's entries start and end. In a loop of their own, these cache misses overlap. */
function gatherRanges(shard: Shard, rows: usize, count: u32, gathered: usize): void {
  const starts = shard.entryStarts;
  for (let at = rows, to = gathered, end = rows + count * 4; at < end; at += 4, to += 8) {
    store<u64>(to, load<u64>(starts + load<u32>(at) * 4));
  }
}

/** Copies eight entries at a time whatever the row's length, which spares most rows a mispredicted loop. */
function gatherEntries(shard: Shard, ranges: usize, count: u32, gathered: usize): usize {
  const entries = shard.entries;
  let end = gathered;
  for (let index: u32 = 0; index < count; index++) {
    const start = ranges + index * 8;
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
