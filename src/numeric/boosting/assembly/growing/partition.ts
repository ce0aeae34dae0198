// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
import { GOES_LEFT, SHUFFLES } from '../../sizes';
import { marks, order, partRows, rowCount, spareOrder } from './layout';
import { CodeDefinition, nodeSplitAt, Split, spansOf } from './records';

/** Puts one part's rows in leaf 0. A row is in the tree's sample with probability `fraction`. */
export function initRoot(part: u32, fraction: f64, seed: u32): void {
  const first = part * partRows;
  const end = min(first + partRows, rowCount);
  let rows = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
  for (let at = order + first * 4, stop = order + end * 4; at < stop; at += 16) {
    v128.store(at, rows);
    rows = i32x4.add(rows, i32x4.splat(4));
  }
  const root = spansOf(part, 0);
  root.start = order + first * 4;
  root.outOfBagEnd = order + end * 4;
  root.end = root.outOfBagEnd;
  if (fraction < 1) {
    drawRows(first, end, (fraction * u32.MAX_VALUE) as u32, seed);
    root.end = partition(part, root.start, root.end, marks);
  }
  root.outOfBagStart = root.end;
}

/** Marks the rows that are drawn. A draw that depends only on the row is the same on any thread. */
function drawRows(first: u32, end: u32, chance: u32, seed: u32): void {
  const step = i32x4.splat(0x9e3779b9);
  let keys = i32x4.add(i32x4.mul(i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3)), step), i32x4.splat(seed));
  for (let at = marks + first, stop = marks + end; at < stop; at += 4, keys = i32x4.add(keys, i32x4.shl(step, 2))) {
    const isDrawn = i32x4.bitmask(i32x4.lt_u(mix(keys), i32x4.splat(chance)));
    // Spreads four bits over four bytes.
    store<u32>(at, (isDrawn * 0x204081) & 0x01010101);
  }
}

/** The last step of MurmurHash3. */
function mix(keys: v128): v128 {
  const once = i32x4.mul(v128.xor(keys, i32x4.shr_u(keys, 16)), i32x4.splat(0x85ebca6b));
  const twice = i32x4.mul(v128.xor(once, i32x4.shr_u(once, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(twice, i32x4.shr_u(twice, 16));
}

/** Makes the table at GOES_LEFT the identity, for bytes that already say 1 for left and 0 for right. */
export function routeByMarks(): void {
  store<u8>(GOES_LEFT, 0);
  store<u8>(GOES_LEFT, 1, 1);
}

/** Fills the table at GOES_LEFT for the bytes that `partitionLeaf` will read. */
export function routeBy(split: Split): void {
  const column = split.column;
  const table: usize = GOES_LEFT;
  if (column.codes === 0) routeByMarks();
  else if (column.definitions === 0) {
    memory.fill(table, 0, column.binCount);
    memory.fill(table, 1, split.bin + 1);
    store<bool>(table + column.binCount - 1, split.sendsLeft(column.binCount - 1));
  } else {
    store<bool>(table, split.sendsLeft(column.commonestBin));
    for (let at: u32 = 1; at < column.codeCount; at++) {
      const code = changetype<CodeDefinition>(column.definitions + (at - 1) * offsetof<CodeDefinition>());
      store<bool>(
        table + at,
        code.column === column.index ? split.sendsLeft(code.bin) : load<bool>(table + code.parent),
      );
    }
  }
}

/** Moves those of one part's rows that a node sends right to the leaf that the node adds. */
export function partitionLeaf(part: u32, node: u32): void {
  const split = nodeSplitAt(node);
  const codes = split.column.codes === 0 ? markSparseRows(part, split) : split.column.codes;
  const left = spansOf(part, split.leaf);
  const right = spansOf(part, node + 1);
  right.end = left.end;
  right.start = partition(part, left.start, left.end, codes);
  left.end = right.start;
  right.outOfBagEnd = left.outOfBagEnd;
  right.outOfBagStart = partition(part, left.outOfBagStart, left.outOfBagEnd, codes);
  left.outOfBagEnd = right.outOfBagStart;
}

/**
 * Puts the left rows before the right rows, keeping both ascending, and returns where they meet. Rows are written to both
 * sides, and each side advances by its own, which avoids a branch that could not be predicted.
 */
function partition(part: u32, start: usize, end: usize, codes: usize): usize {
  // The right rows go into the spare room backwards, so one shuffle of four rows suits both sides.
  const spareEnd = spareOrder + min((part + 1) * partRows, rowCount) * 4;
  let left = start;
  let at = start;
  for (; at + 16 <= end; at += 16) {
    const sides =
      inline.always(sideOf(load<u32>(at), codes)) +
      inline.always(sideOf(load<u32>(at, 4), codes)) * 2 +
      inline.always(sideOf(load<u32>(at, 8), codes)) * 4 +
      inline.always(sideOf(load<u32>(at, 12), codes)) * 8;
    const rows = i8x16.swizzle(v128.load(at), v128.load(sides * 16, SHUFFLES));
    v128.store(left, rows);
    v128.store(spareEnd - 16 + left - at, rows);
    left += popcnt(sides) * 4;
  }
  for (; at < end; at += 4) {
    const row = load<u32>(at);
    store<u32>(left, row);
    store<u32>(spareEnd - 4 + left - at, row);
    left += sideOf(row, codes) * 4;
  }
  copyBackwards(spareEnd, left, end);
  return left;
}

function sideOf(row: u32, codes: usize): u32 {
  return load<u8>(load<u8>(codes + row), GOES_LEFT);
}

function copyBackwards(fromEnd: usize, to: usize, end: usize): void {
  for (; to + 16 <= end; to += 16, fromEnd -= 16) {
    const rows = v128.load(fromEnd - 16);
    v128.store(to, v128.shuffle<u32>(rows, rows, 3, 2, 1, 0));
  }
  for (; to < end; to += 4, fromEnd -= 4) store<u32>(to, load<u32>(fromEnd - 4));
}

/** For each set of four rows' sides: the shuffle that puts the left rows first, and then the right rows in reverse. */
export function writeShuffles(): void {
  for (let sides: u32 = 0; sides < 16; sides++) {
    for (let lane: u32 = 0, first: u32 = 0, last: u32 = 3; lane < 4; lane++) {
      const place = (sides >> lane) & 1 ? first++ : last--;
      store<u32>(sides * 16 + place * 4, 0x03020100 + lane * 0x04040404, SHUFFLES);
    }
  }
}

/** Marks one part's rows with their side of a split on a sparse column. */
function markSparseRows(part: u32, split: Split): usize {
  const column = split.column;
  const first = part * partRows;
  const end = min(first + partRows, rowCount);
  const base = marks;
  const rows = column.rows;
  const bins = column.bins;
  memory.fill(base + first, split.sendsLeft(column.commonestBin) as u8, end - first);
  for (let index = column.entriesBefore(first), stop = column.entriesBefore(end); index < stop; index++) {
    store<bool>(base + load<u32>(rows + index * 4), inline.always(split.sendsLeft(load<u16>(bins + index * 2))));
  }
  return base;
}
