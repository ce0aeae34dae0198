// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
import { CELL } from '../../sizes';
import { addCell, histogramOf } from './histogram';
import { partCount, sampledColumns } from './layout';
import { Column, columnAt, Leaf, Shard, Split, shardAt, splitFoundBy } from './records';
import { beginSearch, isLargeEnough, searchColumn } from './thresholds';

/**
 * Finds the best split of a leaf and of its sibling, among one run of a shard's columns. The leaf's histogram has just
 * been summed. The sibling's slot holds the parent's histogram, and the leaf's is subtracted from it. For the root,
 * pass it as its own sibling.
 */
export function findSplits(task: u32, leaf: Leaf, sibling: Leaf): void {
  const shard = shardAt(task / partCount);
  const run = shard.runStarts + (task % partCount) * 4;
  const first = load<u32>(run);
  const end = load<u32>(run, 4);
  const isRoot = leaf === sibling;
  const histogram = histogramOf(shard, leaf.histogram, 0);
  const parent = histogramOf(shard, sibling.histogram, 0);
  for (let index = first; index < end; index++) {
    const column = columnAt(shard, index);
    const wasUsable = load<bool>(isRoot ? sampledColumns + column.index : parent + shard.cellBytes + index);
    store<bool>(histogram + shard.cellBytes + index, wasUsable);
    if (!wasUsable) continue;
    const cells = histogram + column.offset;
    for (let part: u32 = 1; part < partCount; part++) {
      addCells(cells, histogramOf(shard, 0, part) + column.offset, column.binCount);
    }
    completeColumn(column, leaf.total, cells, parent + column.offset, isRoot);
  }
  searchLeaf(shard, first, end, leaf, splitFoundBy(task, false));
  if (!isRoot) searchLeaf(shard, first, end, sibling, splitFoundBy(task, true));
}

function addCells(to: usize, cells: usize, count: u32): void {
  for (let at: usize = 0; at < count * CELL; at += CELL) inline.always(addCell(to + at, v128.load(cells + at)));
}

/** Fills the commonest bin, which summing skips, from the total. Then subtracts each bin from the parent. */
function completeColumn(column: Column, total: v128, cells: usize, parent: usize, isRoot: bool): void {
  let rest = total;
  for (let at: usize = 0, end = column.binCount * CELL; at < end; at += CELL) {
    const cell = v128.load(cells + at);
    rest = i32x4.sub(rest, cell);
    if (!isRoot) subtractCell(parent + at, cell);
  }
  const commonest = column.commonestBin * CELL;
  addCell(cells + commonest, rest);
  if (!isRoot) subtractCell(parent + commonest, rest);
}

function subtractCell(address: usize, cell: v128): void {
  v128.store(address, i32x4.sub(v128.load(address), cell));
}

function searchLeaf(shard: Shard, first: u32, end: u32, leaf: Leaf, best: Split): void {
  best.gain = 0;
  if (!leaf.maySplit) return;
  const histogram = histogramOf(shard, leaf.histogram, 0);
  const usable = histogram + shard.cellBytes;
  beginSearch(leaf, best);
  for (let index = first; index < end; index++) {
    if (!load<bool>(usable + index)) continue;
    const column = columnAt(shard, index);
    const cells = histogram + column.offset;
    // The rows outside the commonest bin bound one side of any split. Too few here means too few in every child.
    const rest = i32x4.sub(leaf.total, v128.load(cells + column.commonestBin * CELL));
    store<bool>(usable + index, isLargeEnough(rest) && searchColumn(column, cells));
  }
}
