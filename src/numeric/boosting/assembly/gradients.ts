// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
import {
  answers,
  CELL,
  gradients,
  hessians,
  isBinary,
  order,
  rowCells,
  rowCount,
  Segment,
  scores,
  segments,
  TASK_ROWS,
  targets,
  weights,
} from './layout';

/** Adds the last tree to a block of rows, and finds their gradients. Answers with Σ|gradient| and Σ hessian. */
export function advanceScores(task: u32, segmentCount: u32): void {
  const first = task * TASK_ROWS;
  const end = min(first + TASK_ROWS, rowCount);
  for (let index: u32 = 0; index < segmentCount; index++) {
    addSegment(changetype<Segment>(segments + index * offsetof<Segment>()), first, end);
  }
  let gradientSum = f32x4.splat(0);
  let hessianSum = gradientSum;
  // Rows past the last have no weight, so they add nothing.
  for (let at = first * 4; at < end * 4; at += 16) {
    let gradient = v128.load(scores + at);
    let hessian = v128.load(weights + at);
    if (isBinary) {
      // With t = ±1 and e = exp(t·score): |gradient| = 1/(1 + e) and hessian = e/(1 + e)². Neither cancels.
      const sign = v128.load(targets + at);
      const odds = inline.always(exp(f32x4.mul(sign, gradient)));
      const miss = f32x4.div(f32x4.splat(1), f32x4.add(f32x4.splat(1), odds));
      const weighted = f32x4.mul(miss, hessian);
      gradient = f32x4.mul(f32x4.neg(sign), weighted);
      hessian = f32x4.mul(f32x4.mul(odds, miss), weighted);
      v128.store(hessians + at, hessian);
    } else gradient = f32x4.mul(gradient, hessian);
    v128.store(gradients + at, gradient);
    gradientSum = f32x4.add(gradientSum, f32x4.abs(gradient));
    hessianSum = f32x4.add(hessianSum, hessian);
  }
  store<f64>(answers + task * 16, sumLanes(gradientSum));
  store<f64>(answers + task * 16, sumLanes(hessianSum), 8);
}

function addSegment(segment: Segment, firstRow: u32, endRow: u32): void {
  const value = segment.value as f32;
  const base = scores;
  const start = order + (segment.start as u32) * 4;
  const end = order + (segment.end as u32) * 4;
  const from = firstAtLeast(start, end, firstRow);
  for (let at = from, stop = firstAtLeast(from, min(end, from + TASK_ROWS * 4), endRow); at < stop; at += 4) {
    const score = base + load<u32>(at) * 4;
    store<f32>(score, load<f32>(score) + value);
  }
}

function firstAtLeast(start: usize, end: usize, row: u32): usize {
  let at = start;
  for (let length = (end - start) / 4; length > 0; length >>= 1) {
    const isBefore = load<u32>(at + (length >> 1) * 4) < row;
    at += (((length + 1) >> 1) * 4) & -(isBefore as usize);
  }
  return at;
}

/** exp(x) = 2ⁿ·exp(r) with |r| ≤ ½ ln 2, where six terms after the first reach float32 precision. */
function exp(power: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(power, f32x4.splat(-40)), f32x4.splat(40));
  const n = f32x4.nearest(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)));
  const r = f32x4.sub(x, f32x4.mul(n, f32x4.splat(Mathf.LN2)));
  let sum = f32x4.add(f32x4.splat(1.0 / 120), f32x4.mul(r, f32x4.splat(1.0 / 720)));
  sum = f32x4.add(f32x4.splat(1.0 / 24), f32x4.mul(r, sum));
  sum = f32x4.add(f32x4.splat(1.0 / 6), f32x4.mul(r, sum));
  sum = f32x4.add(f32x4.splat(0.5), f32x4.mul(r, sum));
  sum = f32x4.add(f32x4.splat(1), f32x4.mul(r, sum));
  sum = f32x4.add(f32x4.splat(1), f32x4.mul(r, sum));
  return i32x4.add(sum, i32x4.shl(i32x4.trunc_sat_f32x4_s(n), 23));
}

function sumLanes(lanes: v128): f64 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** Turns a block of rows into cells, and puts them back in the root. */
export function quantise(task: u32, gradientScale: f32, hessianScale: f32, weightScale: f32): void {
  const first = task * TASK_ROWS;
  const end = min(first + TASK_ROWS, rowCount);
  const one = i32x4.splat(1);
  for (let row = first; row < end; row += 4) {
    const gradient = f32x4.mul(v128.load(gradients + row * 4), f32x4.splat(gradientScale));
    const hessian = f32x4.mul(v128.load(hessians + row * 4), f32x4.splat(hessianScale));
    const weight = f32x4.mul(v128.load(weights + row * 4), f32x4.splat(weightScale));
    const g = i32x4.trunc_sat_f32x4_s(f32x4.nearest(gradient));
    // Rounding up keeps a row with a gradient from having no hessian.
    const h = i32x4.trunc_sat_f32x4_s(f32x4.ceil(hessian));
    const w = i32x4.trunc_sat_f32x4_s(f32x4.ceil(weight));
    const lowSums = v128.shuffle<i32>(g, h, 0, 4, 1, 5);
    const highSums = v128.shuffle<i32>(g, h, 2, 6, 3, 7);
    const lowSizes = v128.shuffle<i32>(one, w, 0, 4, 1, 5);
    const highSizes = v128.shuffle<i32>(one, w, 2, 6, 3, 7);
    const cells = rowCells + row * CELL;
    v128.store(cells, v128.shuffle<i64>(lowSums, lowSizes, 0, 2));
    v128.store(cells, v128.shuffle<i64>(lowSums, lowSizes, 1, 3), CELL);
    v128.store(cells, v128.shuffle<i64>(highSums, highSizes, 0, 2), 2 * CELL);
    v128.store(cells, v128.shuffle<i64>(highSums, highSizes, 1, 3), 3 * CELL);
    v128.store(order + row * 4, i32x4.add(i32x4.splat(row), i32x4(0, 1, 2, 3)));
  }
}
