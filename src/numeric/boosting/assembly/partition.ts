import { answers, goesLeft, marks, order, rowCount, spareOrder } from './layout';

/**
 * Sorts one piece of a leaf's rows by the side that their byte in `codes` stands for. The left rows stay at the piece's
 * start, and the right rows go to the same place in `spareOrder`. Answers with the number of left rows.
 */
export function partition(task: u32, start: u32, end: u32, pieceRows: u32, codes: usize): void {
  const first = start + task * pieceRows;
  const from = order + first * 4;
  const stop = order + min(first + pieceRows, end) * 4;
  const table = goesLeft;
  let left = from;
  let right = spareOrder + first * 4;
  for (let at = from; at < stop; at += 4) {
    // Writing to both sides and advancing one avoids a branch that could not be predicted.
    const row = load<u32>(at);
    const step = (load<u8>(table + load<u8>(codes + row)) as usize) * 4;
    store<u32>(left, row);
    store<u32>(right, row);
    left += step;
    right += 4 - step;
  }
  store<f64>(answers + task * 16, ((left - from) / 4) as f64);
}

/** Marks a listed column's entries with 1 if their bin is up to `lastLeftBin` or is `alsoLeftBin`, else with 0. */
export function markListedRows(rows: usize, bins: usize, count: u32, lastLeftBin: u32, alsoLeftBin: u32): void {
  const base = marks;
  for (let index: u32 = 0; index < count; index++) {
    const bin = load<u16>(bins + index * 2) as u32;
    store<u8>(base + load<u32>(rows + index * 4), ((bin <= lastLeftBin) as u8) | ((bin === alsoLeftBin) as u8));
  }
}

/** Marks each row with 1, with probability `chance` / 2³², by MurmurHash3's final mix of its number and the seed. */
export function drawRows(seed: u32, chance: u32): void {
  for (let row: u32 = 0; row < rowCount; row++) {
    let hash = row * 0x9e3779b9 + seed;
    hash = (hash ^ (hash >> 16)) * 0x85ebca6b;
    hash = (hash ^ (hash >> 13)) * 0xc2b2ae35;
    store<u8>(marks + row, ((hash ^ (hash >> 16)) < chance) as u8);
  }
}
