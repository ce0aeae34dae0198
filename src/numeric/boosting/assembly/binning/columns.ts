import { increment } from '../counters';
import { cursors, rowCount, rowStarts, rows, tileColumns, tileValues, values } from './layout';

export function countColumns(length: u32): void {
  for (let index: u32 = 0; index < length; index++) increment(cursors + load<u32>(tileColumns + index * 4) * 4);
}

/** Moves a tile of a sparse matrix, which starts at value `first` in `row`, to its columns. Returns its last row. */
export function sortIntoColumns(first: u32, length: u32, row: u32): u32 {
  for (let index: u32 = 0; index < length; index++) {
    while (first + index >= load<u32>(rowStarts + row * 4, 4)) row++;
    const value = load<f32>(tileValues + index * 4);
    if (value === 0) continue;
    const place = increment(cursors + load<u32>(tileColumns + index * 4) * 4);
    store<u32>(rows + place * 4, row);
    store<f32>(values + place * 4, value);
  }
  return row;
}

/** Removes a dense column's zeros in place, lists the `rows` that remain, and returns how many. */
export function dropZeros(column: usize): u32 {
  const kept = rows;
  let length: u32 = 0;
  for (let row: u32 = 0, end = rowCount; row < end; row++) {
    const bits = load<u32>(column + row * 4);
    store<u32>(column + length * 4, bits);
    store<u32>(kept + length * 4, row);
    length += (bits << 1 !== 0) as u32;
  }
  return length;
}

export function hasMissing(column: usize, length: u32): bool {
  let at = column;
  const end = column + length * 4;
  while (at + 16 <= end && !v128.any_true(f32x4.ne(v128.load(at), v128.load(at)))) at += 16;
  while (at < end && abs(load<f32>(at)) >= 0) at += 4;
  return at < end;
}

export function hasInfinity(column: usize, length: u32): bool {
  let at = column;
  const end = column + length * 4;
  while (at + 16 <= end && !v128.any_true(f32x4.eq(f32x4.abs(v128.load(at)), f32x4.splat(Infinity)))) at += 16;
  while (at < end && abs(load<f32>(at)) !== Infinity) at += 4;
  return at < end;
}
