import { columnCount, foundColumns, foundValues, rowStarts, tile } from './layout';

let rowsDone: u32 = 0;
/** Where the current row began, counted from the start of the tile. */
let rowStart: i32 = 0;
let foundBefore: u32 = 0;

/** Lists the tile's values that are not 0, and returns how many. */
export function listNonZeros(length: i32): u32 {
  let count: u32 = 0;
  for (let first = 0; first < length; first += 64) {
    for (let found = nonZerosFrom(tile + first * 4); found !== 0; found &= found - 1) {
      const place = first + (ctz(found) as i32);
      inline.always(endRowsBefore(place, count));
      store<i32>(foundColumns + count * 4, place - rowStart);
      store<f32>(foundValues + count * 4, load<f32>(tile + place * 4));
      count++;
    }
  }
  endRowsBefore(length, count);
  rowStart -= length;
  foundBefore += count;
  return count;
}

/** A bit for each of 64 values. */
function nonZerosFrom(values: usize): u64 {
  let found: u64 = 0;
  for (let offset: u32 = 0; offset < 64; offset += 16) {
    const at = values + offset * 4;
    const zero = f32x4.splat(0);
    const early = i16x8.narrow_i32x4_s(f32x4.ne(v128.load(at), zero), f32x4.ne(v128.load(at, 16), zero));
    const late = i16x8.narrow_i32x4_s(f32x4.ne(v128.load(at, 32), zero), f32x4.ne(v128.load(at, 48), zero));
    found |= (i8x16.bitmask(i8x16.narrow_i16x8_s(early, late)) as u64) << offset;
  }
  return found;
}

function endRowsBefore(place: i32, count: u32): void {
  for (; place - rowStart >= columnCount; rowStart += columnCount) {
    store<u32>(rowStarts + ++rowsDone * 4, foundBefore + count);
  }
}
