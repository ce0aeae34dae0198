// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
import { addCell, histogramOf } from './histogram';
import { CELL, Column, drawnColumns, partCount, Request, requests, Shard, Split, shardAt } from './layout';
import { beginSearch, isLargeEnough, searchColumn } from './thresholds';

/**
 * Finds, among one shard's columns, the best split of the two requested leaves. The first has just been summed. The
 * second, its sibling, holds their parent's histogram, and gets its own by subtraction.
 */
export function findSplits(task: u32, isRoot: bool): void {
  const shard = shardAt(task);
  const request = changetype<Request>(requests);
  const siblingRequest = changetype<Request>(requests + offsetof<Request>());
  const best = changetype<Split>(shard.splits);
  const siblingBest = changetype<Split>(shard.splits + offsetof<Split>());
  const histogram = histogramOf(shard, request.histogram as u32, 0);
  const sibling = histogramOf(shard, siblingRequest.histogram as u32, 0);

  for (let part: u32 = 1; part < partCount; part++) addCells(histogram, histogramOf(shard, 0, part), shard.cellBytes);
  if (!isRoot) subtractCell(sibling, v128.load(histogram));
  const usable = histogram + shard.cellBytes;
  const siblingUsable = sibling + shard.cellBytes;
  for (let index: u32 = 0; index < shard.columnCount; index++) {
    const column = columnAt(shard, index);
    const wasUsable = load<bool>(isRoot ? drawnColumns + column.index : siblingUsable + index);
    store<bool>(usable + index, wasUsable);
    if (wasUsable) completeColumn(column, histogram, sibling, isRoot);
  }
  searchLeaf(shard, histogram, request, best);
  if (!isRoot) searchLeaf(shard, sibling, siblingRequest, siblingBest);
}

function addCells(to: usize, cells: usize, bytes: u32): void {
  for (let at: usize = 0; at < bytes; at += CELL) inline.always(addCell(to + at, v128.load(cells + at)));
}

function columnAt(shard: Shard, index: u32): Column {
  return changetype<Column>(shard.columns + index * offsetof<Column>());
}

/** Gives the commonest bin, whose rows may have been skipped, what the others leave. Takes it all from the sibling. */
function completeColumn(column: Column, histogram: usize, sibling: usize, isRoot: bool): void {
  let rest = v128.load(histogram);
  for (let at = column.offset, end = at + column.binCount * CELL; at < end; at += CELL) {
    const cell = v128.load(histogram + at);
    rest = i32x4.sub(rest, cell);
    if (!isRoot) subtractCell(sibling + at, cell);
  }
  const commonest = column.offset + column.commonestBin * CELL;
  addCell(histogram + commonest, rest);
  if (!isRoot) subtractCell(sibling + commonest, rest);
}

function subtractCell(address: usize, cell: v128): void {
  v128.store(address, i32x4.sub(v128.load(address), cell));
}

function searchLeaf(shard: Shard, histogram: usize, request: Request, best: Split): void {
  best.gain = 0;
  if (request.wanted === 0) return;
  const total = v128.load(histogram);
  const usable = histogram + shard.cellBytes;
  beginSearch(total, request, best);
  for (let index: u32 = 0; index < shard.columnCount; index++) {
    if (!load<bool>(usable + index)) continue;
    const column = columnAt(shard, index);
    const cells = histogram + column.offset;
    // One side of any split lacks the commonest bin. If the rest is too small here, it is so in every leaf below.
    const rest = i32x4.sub(total, v128.load(cells + column.commonestBin * CELL));
    store<bool>(usable + index, isLargeEnough(rest) && searchColumn(column, cells));
  }
}
