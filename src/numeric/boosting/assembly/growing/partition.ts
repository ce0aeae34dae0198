// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
import { goesLeft, marks, order, partRows, rowCount, spareOrder } from './layout';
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
    const chance = (fraction * u32.MAX_VALUE) as u32;
    for (let row = first; row < end; row++) store<bool>(marks + row, mix(row * 0x9e3779b9 + seed) < chance);
    root.end = partition(part, root.start, root.end, marks);
  }
  root.outOfBagStart = root.end;
}

/** The last step of MurmurHash3. A draw that depends only on the row is the same on any thread. */
function mix(key: u32): u32 {
  const once = (key ^ (key >> 16)) * 0x85ebca6b;
  const twice = (once ^ (once >> 13)) * 0xc2b2ae35;
  return twice ^ (twice >> 16);
}

/** Makes `goesLeft` the identity, for bytes that already say 1 for left and 0 for right. */
export function routeByMarks(): void {
  store<u8>(goesLeft, 0);
  store<u8>(goesLeft, 1, 1);
}

/** Fills `goesLeft` for the bytes that `partitionLeaf` will read. */
export function routeBy(split: Split): void {
  const column = split.column;
  const table = goesLeft;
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

/** Puts the left rows before the right rows, keeping both ascending, and returns where they meet. */
function partition(part: u32, start: usize, end: usize, codes: usize): usize {
  const table = goesLeft;
  const spare = spareOrder + part * partRows * 4;
  // The two sides' cursors always add up to `spare + at`, so only one needs keeping.
  let left = start;
  let at = start;
  for (; at + 16 <= end; at += 16) {
    const a = load<u32>(at);
    const b = load<u32>(at, 4);
    const c = load<u32>(at, 8);
    const d = load<u32>(at, 12);
    const both = spare + at;
    left = inline.always(place(a, left, both, codes, table));
    left = inline.always(place(b, left, both + 4, codes, table));
    left = inline.always(place(c, left, both + 8, codes, table));
    left = inline.always(place(d, left, both + 12, codes, table));
  }
  for (; at < end; at += 4) left = inline.always(place(load<u32>(at), left, spare + at, codes, table));
  memory.copy(left, spare, end - left);
  return left;
}

/** Writing to both sides and advancing one avoids a branch that could not be predicted. */
function place(row: u32, left: usize, bothCursors: usize, codes: usize, table: usize): usize {
  const step = load<u8>(table + load<u8>(codes + row)) as usize;
  store<u32>(left, row);
  store<u32>(bothCursors - left, row);
  return left + step * 4;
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
