// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
import { goesLeft, List, marks, order, partRows, rowCount, spansOf, spareOrder } from './layout';

/** Puts one part's rows in leaf 0. A row is in the tree's sample with probability `fraction`. */
export function plantRoot(part: u32, fraction: f64, seed: u32): void {
  const first = part * partRows;
  const end = min(first + partRows, rowCount);
  let rows = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
  for (let at = order + first * 4, stop = order + end * 4; at < stop; at += 16) {
    v128.store(at, rows);
    rows = i32x4.add(rows, i32x4.splat(4));
  }
  const root = spansOf(part, 0);
  root.start = order + first * 4;
  root.restingEnd = order + end * 4;
  root.end = root.restingEnd;
  if (fraction < 1) {
    const chance = (fraction * u32.MAX_VALUE) as u32;
    for (let row = first; row < end; row++) store<bool>(marks + row, mix(row * 0x9e3779b9 + seed) < chance);
    root.end = partition(root.start, root.end, marks);
  }
  root.restingStart = root.end;
}

/** The last step of MurmurHash3. A draw that depends only on the row is the same on any thread. */
function mix(key: u32): u32 {
  const once = (key ^ (key >> 16)) * 0x85ebca6b;
  const twice = (once ^ (once >> 13)) * 0xc2b2ae35;
  return twice ^ (twice >> 16);
}

/** Moves one part's rows from `leaf` to `rightLeaf`, unless their byte in `codes` goes left. */
export function divideLeaf(part: u32, leaf: u32, rightLeaf: u32, codes: usize): void {
  const left = spansOf(part, leaf);
  const right = spansOf(part, rightLeaf);
  right.end = left.end;
  right.start = partition(left.start, left.end, codes);
  left.end = right.start;
  right.restingEnd = left.restingEnd;
  right.restingStart = partition(left.restingStart, left.restingEnd, codes);
  left.restingEnd = right.restingStart;
}

/** Puts the left rows before the right rows, keeping both ascending, and returns where they meet. */
function partition(start: usize, end: usize, codes: usize): usize {
  const table = goesLeft;
  const spare = spareOrder + (start - order);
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

/** Marks one part's rows with whether their bin of a listed column is up to `lastLeftBin`, or is `alsoLeftBin`. */
export function markListedRows(part: u32, list: usize, lastLeftBin: u32, alsoLeftBin: u32): void {
  const column = changetype<List>(list);
  const first = part * partRows;
  const end = min(first + partRows, rowCount);
  const base = marks;
  const rows = column.rows;
  const bins = column.bins;
  memory.fill(base + first, isLeft(column.commonestBin, lastLeftBin, alsoLeftBin), end - first);
  for (let index = entriesBefore(column, first), stop = entriesBefore(column, end); index < stop; index++) {
    const bin = load<u16>(bins + index * 2);
    store<u8>(base + load<u32>(rows + index * 4), inline.always(isLeft(bin, lastLeftBin, alsoLeftBin)));
  }
}

function isLeft(bin: u32, lastLeftBin: u32, alsoLeftBin: u32): u8 {
  return ((bin <= lastLeftBin) as u8) | ((bin === alsoLeftBin) as u8);
}

function entriesBefore(column: List, row: u32): u32 {
  let low: u32 = 0;
  for (let high = column.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (load<u32>(column.rows + middle * 4) < row) low = middle + 1;
    else high = middle;
  }
  return low;
}
