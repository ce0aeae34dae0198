// Products of a float32 matrix, stored row by row, with float64 vectors. `rows` and `width` are multiples of 4.

function pairTimes(cells: usize, factors: v128): v128 {
  return f64x2.mul(f64x2.promote_low_f32x4(v128.load64_zero(cells)), factors);
}

function sumsOfLanes(one: v128, other: v128): v128 {
  return f64x2.add(v128.shuffle<f64>(one, other, 0, 2), v128.shuffle<f64>(one, other, 1, 3));
}

/** result = A · factors. Four rows are summed at a time, so that their additions overlap. */
export function times(cells: usize, rows: u32, width: u32, factors: usize, result: usize): void {
  const stride = width * 4;
  for (let row: u32 = 0; row < rows; row += 4) {
    let first = f64x2.splat(0);
    let second = first;
    let third = first;
    let fourth = first;
    for (let at = cells + row * stride, from = factors, end = at + stride; at < end; at += 8, from += 16) {
      const pair = v128.load(from);
      first = f64x2.add(first, inline.always(pairTimes(at, pair)));
      second = f64x2.add(second, inline.always(pairTimes(at + stride, pair)));
      third = f64x2.add(third, inline.always(pairTimes(at + 2 * stride, pair)));
      fourth = f64x2.add(fourth, inline.always(pairTimes(at + 3 * stride, pair)));
    }
    v128.store(result + row * 8, inline.always(sumsOfLanes(first, second)));
    v128.store(result + row * 8, inline.always(sumsOfLanes(third, fourth)), 16);
  }
}

/** result = Aᵀ · factors */
export function transposedTimes(cells: usize, rows: u32, width: u32, factors: usize, result: usize): void {
  const stride = width * 4;
  memory.fill(result, 0, width * 8);
  for (let row: u32 = 0; row < rows; row += 4) {
    const first = v128.load64_splat(factors + row * 8);
    const second = v128.load64_splat(factors + row * 8, 8);
    const third = v128.load64_splat(factors + row * 8, 16);
    const fourth = v128.load64_splat(factors + row * 8, 24);
    for (let at = cells + row * stride, to = result, end = at + stride; at < end; at += 8, to += 16) {
      const early = f64x2.add(inline.always(pairTimes(at, first)), inline.always(pairTimes(at + stride, second)));
      const late = f64x2.add(
        inline.always(pairTimes(at + 2 * stride, third)),
        inline.always(pairTimes(at + 3 * stride, fourth)),
      );
      v128.store(to, f64x2.add(v128.load(to), f64x2.add(early, late)));
    }
  }
}
