const DIGIT_BITS = 11;
const DIGITS: u32 = 1 << DIGIT_BITS;

/** Where the count of a float's digit lives. Flipping its bits this way makes integer order the floats' order. */
function counter(counts: usize, bits: i32, pass: u32): usize {
  const key = (bits ^ ((bits >> 31) | i32.MIN_VALUE)) as u32;
  return counts + (pass * DIGITS + ((key >> (pass * DIGIT_BITS)) & (DIGITS - 1))) * 4;
}

function increment(address: usize): u32 {
  const before = load<u32>(address);
  store<u32>(address, before + 1);
  return before;
}

function distribute(from: usize, to: usize, length: u32, counts: usize, pass: u32): void {
  let start: u32 = 0;
  for (let at = counts + pass * DIGITS * 4, end = at + DIGITS * 4; at < end; at += 4) {
    const count = load<u32>(at);
    store<u32>(at, start);
    start += count;
  }
  for (let at = from, end = from + length * 4; at < end; at += 4) {
    const bits = load<i32>(at);
    store<i32>(to + increment(inline.always(counter(counts, bits, pass))) * 4, bits);
  }
}

/** A radix sort of floats without NaN. It overwrites `values`. */
export function sort(values: usize, length: u32, sorted: usize, counts: usize): void {
  memory.fill(counts, 0, 3 * DIGITS * 4);
  for (let at = values, end = values + length * 4; at < end; at += 4) {
    const bits = load<i32>(at);
    increment(inline.always(counter(counts, bits, 0)));
    increment(inline.always(counter(counts, bits, 1)));
    increment(inline.always(counter(counts, bits, 2)));
  }
  distribute(values, sorted, length, counts, 0);
  distribute(sorted, values, length, counts, 1);
  distribute(values, sorted, length, counts, 2);
}

function descend(at: usize, step: usize, value: f32): usize {
  return at + (step & -((value > load<f32>(at + step - 4)) as usize));
}

function record(bins: usize, counts: usize, value: f32, bin: usize, missingBin: usize): void {
  const chosen = value <= f32.MAX_VALUE ? bin : missingBin;
  store<u16>(bins, chosen as u16);
  increment(counts + chosen * 4);
}

/**
 * Finds the bin of each value, four at a time so that the searches overlap, and counts the values in each bin.
 * `thresholds` is padded with infinity to `span`, a power of two.
 */
export function findBins(
  values: usize,
  length: u32,
  thresholds: usize,
  span: u32,
  missingBin: u32,
  bins: usize,
  counts: usize,
): void {
  for (let index: u32 = 0; index < length; index += 4) {
    const at = values + index * 4;
    const first = load<f32>(at);
    const second = load<f32>(at, 4);
    const third = load<f32>(at, 8);
    const fourth = load<f32>(at, 12);
    let a = thresholds;
    let b = thresholds;
    let c = thresholds;
    let d = thresholds;
    for (let step = span * 2; step >= 4; step >>= 1) {
      a = inline.always(descend(a, step, first));
      b = inline.always(descend(b, step, second));
      c = inline.always(descend(c, step, third));
      d = inline.always(descend(d, step, fourth));
    }
    const to = bins + index * 2;
    inline.always(record(to, counts, first, (a - thresholds) / 4, missingBin));
    if (index + 1 < length) inline.always(record(to + 2, counts, second, (b - thresholds) / 4, missingBin));
    if (index + 2 < length) inline.always(record(to + 4, counts, third, (c - thresholds) / 4, missingBin));
    if (index + 3 < length) inline.always(record(to + 6, counts, fourth, (d - thresholds) / 4, missingBin));
  }
}

/** Lists the indices of the values that are not 0, and returns how many. `values` is padded with 0 to a multiple of 64. */
export function listNonZeros(values: usize, length: u32, places: usize): u32 {
  let to = places;
  for (let first: u32 = 0; first < length; first += 64) {
    let found: u64 = 0;
    for (let offset: u32 = 0; offset < 64; offset += 8) {
      const at = values + (first + offset) * 4;
      const zero = f32x4.splat(0);
      const eight = i16x8.narrow_i32x4_s(f32x4.ne(v128.load(at), zero), f32x4.ne(v128.load(at, 16), zero));
      found |= (i16x8.bitmask(eight) as u64) << offset;
    }
    for (; found !== 0; found &= found - 1, to += 4) store<u32>(to, first + (ctz(found) as u32));
  }
  return ((to - places) / 4) as u32;
}
