// Dense kernels on row-major f64 matrices. A stride is the bytes from one row to the next.

/** This much of the right-hand matrix stays in the cache while the left-hand one passes by. */
const BLOCK_BYTES: usize = 196608;
const PANEL = 8;

function total(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

function addFour(cells: usize, count: i32, sign: f64, s0: v128, s1: v128, s2: v128, s3: v128): void {
  store<f64>(cells, load<f64>(cells) + sign * total(s0));
  if (count > 1) store<f64>(cells, load<f64>(cells, 8) + sign * total(s1), 8);
  if (count > 2) store<f64>(cells, load<f64>(cells, 16) + sign * total(s2), 16);
  if (count > 3) store<f64>(cells, load<f64>(cells, 24) + sign * total(s3), 24);
}

/**
 * C += sign · A Bᵀ, two rows by four at a time, for an even `depth`. Every cell is summed in the same order, wherever
 * it lies. With `lower`, cells well above the diagonal are skipped.
 */
export function addProducts(
  a: usize,
  b: usize,
  stride: usize,
  c: usize,
  cStride: usize,
  rows: i32,
  columns: i32,
  depth: i32,
  sign: f64,
  lower: bool,
): void {
  const bytes = <usize>depth * 8;
  const block = max(4, <i32>(BLOCK_BYTES / max(bytes, 8)) & ~3);
  for (let first = 0; first < columns; first += block) {
    for (let row = lower ? first : 0; row < rows; row += 2) {
      const a0 = a + row * stride;
      const a1 = row + 1 < rows ? a0 + stride : a0;
      const end = min(min(columns, first + block), lower ? row + 2 : columns);
      for (let column = first; column < end; column += 4) {
        const count = columns - column;
        const b0 = b + column * stride;
        const b1 = count > 1 ? b0 + stride : b0;
        const b2 = count > 2 ? b1 + stride : b0;
        const b3 = count > 3 ? b2 + stride : b0;
        let s0 = f64x2.splat(0);
        let s1 = s0;
        let s2 = s0;
        let s3 = s0;
        let t0 = s0;
        let t1 = s0;
        let t2 = s0;
        let t3 = s0;
        for (let at: usize = 0; at < bytes; at += 16) {
          const upper = v128.load(a0 + at);
          const under = v128.load(a1 + at);
          let right = v128.load(b0 + at);
          s0 = inline.always(multiplyAdd(s0, upper, right));
          t0 = inline.always(multiplyAdd(t0, under, right));
          right = v128.load(b1 + at);
          s1 = inline.always(multiplyAdd(s1, upper, right));
          t1 = inline.always(multiplyAdd(t1, under, right));
          right = v128.load(b2 + at);
          s2 = inline.always(multiplyAdd(s2, upper, right));
          t2 = inline.always(multiplyAdd(t2, under, right));
          right = v128.load(b3 + at);
          s3 = inline.always(multiplyAdd(s3, upper, right));
          t3 = inline.always(multiplyAdd(t3, under, right));
        }
        const cells = c + row * cStride + <usize>column * 8;
        inline.always(addFour(cells, count, sign, s0, s1, s2, s3));
        if (row + 1 < rows) inline.always(addFour(cells + cStride, count, sign, t0, t1, t2, t3));
      }
    }
  }
}

function dot(a: usize, b: usize, count: i32): f64 {
  let sum: f64 = 0;
  for (let at: usize = 0; at < <usize>count * 8; at += 8) sum += load<f64>(a + at) * load<f64>(b + at);
  return sum;
}

/**
 * The Cholesky factor L of the first `size` rows plus `ridge` on the diagonal, in place, with the diagonal inverted.
 * Each further row b becomes L⁻¹b. A pivot that is lost in rounding gets 0, which drops its unknown.
 */
export function factorise(matrix: usize, stride: usize, size: i32, rows: i32, ridge: f64, diagonal: usize): void {
  for (let row = 0; row < size; row++) store<f64>(diagonal + row * 8, load<f64>(matrix + row * (stride + 8)));
  for (let first = 0; first < size; first += PANEL) {
    const width = min(PANEL, size - first);
    const top = matrix + first * stride;
    const corner = top + first * 8;
    addProducts(top, top, stride, corner, stride, rows - first, width, first, -1, false);
    for (let column = 0; column < width; column++) {
      const own = corner + column * stride;
      const pivot = load<f64>(own + column * 8) + ridge - inline.always(dot(own, own, column));
      const inverse = pivot > 1e-14 * load<f64>(diagonal + (first + column) * 8) ? 1 / Math.sqrt(pivot) : 0;
      store<f64>(own + column * 8, inverse);
      for (let row = column + 1; row < rows - first; row++) {
        const cells = corner + row * stride;
        store<f64>(
          cells + column * 8,
          (load<f64>(cells + column * 8) - inline.always(dot(cells, own, column))) * inverse,
        );
      }
    }
  }
}

/** Turns each row z after the factor into L⁻ᵀz. */
export function substitute(matrix: usize, stride: usize, size: i32, rows: i32): void {
  for (let unknown = size - 1; unknown >= 0; unknown--) {
    const factor = matrix + unknown * stride;
    const end = <usize>unknown * 8;
    for (let row = size; row < rows; row++) {
      const cells = matrix + row * stride;
      const value = load<f64>(cells + end) * load<f64>(factor + end);
      const scale = f64x2.splat(-value);
      for (let at: usize = 0; at < end; at += 16) {
        v128.store(cells + at, inline.always(multiplyAdd(v128.load(cells + at), scale, v128.load(factor + at))));
      }
      store<f64>(cells + end, value);
    }
  }
}

/** x becomes exp(−rate · x), for x ≥ 0: a power of two times a Taylor series that is exact to rounding. */
export function decay(values: usize, count: i32, rate: f64): void {
  // Adding 1.5 · 2⁵² rounds to a whole number, which is then in the lowest bits.
  const rounder = f64x2.splat(6755399441055744);
  for (let at = values; at < values + <usize>count * 8; at += 16) {
    // Below e⁻¹⁰⁰ nothing changes a sum, and products of such values would be slow subnormal numbers.
    const x = f64x2.pmax(f64x2.mul(v128.load(at), f64x2.splat(-rate)), f64x2.splat(-100));
    const rounded = inline.always(multiplyAdd(rounder, x, f64x2.splat(Math.LOG2E)));
    const twos = f64x2.sub(rounded, rounder);
    const high = inline.always(multiplyAdd(x, twos, f64x2.splat(-0.6931471803691238)));
    const rest = inline.always(multiplyAdd(high, twos, f64x2.splat(-1.9082149292705877e-10)));
    const square = f64x2.mul(rest, rest);
    let sum = inline.always(twoTerms(rest, 479001600, 13));
    sum = inline.always(multiplyAdd(twoTerms(rest, 3628800, 11), sum, square));
    sum = inline.always(multiplyAdd(twoTerms(rest, 40320, 9), sum, square));
    sum = inline.always(multiplyAdd(twoTerms(rest, 720, 7), sum, square));
    sum = inline.always(multiplyAdd(twoTerms(rest, 24, 5), sum, square));
    sum = inline.always(multiplyAdd(twoTerms(rest, 2, 3), sum, square));
    sum = f64x2.add(f64x2.splat(1), inline.always(multiplyAdd(rest, sum, square)));
    v128.store(at, i64x2.add(sum, i64x2.shl(rounded, 52)));
  }
}

/** 1/n! + x/(n + 1)! */
function twoTerms(x: v128, factorial: f64, next: f64): v128 {
  return inline.always(multiplyAdd(f64x2.splat(1 / factorial), x, f64x2.splat(1 / (factorial * next))));
}
