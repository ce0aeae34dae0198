import { BLOCK_ROWS, CELL } from '../../sizes';
import {
  blockSums,
  gradients,
  hessians,
  isBinary,
  leafValues,
  partRows,
  rowCellBytes,
  rowCells,
  rowCount,
  scores,
  targets,
  weights,
} from './layout';
import { spansOf } from './records';

/** Scores are updated leaf by leaf within this many rows, which stay in cache meanwhile. */
const STRETCH_ROWS: u32 = 32 * BLOCK_ROWS;

/** Adds the last tree to one part's scores and computes the new gradients. This empties the part's spans. */
export function advancePart(part: u32, leaves: u32): void {
  const partEnd = min((part + 1) * partRows, rowCount);
  for (let first = part * partRows; first < partEnd; first += STRETCH_ROWS) {
    const end = min(first + STRETCH_ROWS, partEnd);
    for (let leaf: u32 = 0; leaf < leaves; leaf++) {
      const spans = spansOf(part, leaf);
      const value = load<f32>(leafValues + leaf * 4);
      spans.start = addToScores(spans.start, spans.end, end, value);
      spans.outOfBagStart = addToScores(spans.outOfBagStart, spans.outOfBagEnd, end, value);
    }
    for (let block = first; block < end; block += BLOCK_ROWS) findGradients(block, min(block + BLOCK_ROWS, end));
  }
}

/** Stops at `endRow`, and returns the address reached. */
function addToScores(start: usize, end: usize, endRow: u32, value: f32): usize {
  const base = scores;
  let at = start;
  for (; at < end; at += 4) {
    const row = load<u32>(at);
    if (row >= endRow) break;
    store<f32>(base + row * 4, load<f32>(base + row * 4) + value);
  }
  return at;
}

function findGradients(first: u32, end: u32): void {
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
  store<f32>(blockSums + (first / BLOCK_ROWS) * 8, sumLanes(gradientSum));
  store<f32>(blockSums + (first / BLOCK_ROWS) * 8, sumLanes(hessianSum), 4);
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

function sumLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** Quantises one part's gradients. Hessians and weights round up, so a row with a gradient never has a hessian of 0. */
export function quantisePart(part: u32, gradientScale: f32, hessianScale: f32, weightScale: f32): void {
  const end = min((part + 1) * partRows, rowCount);
  for (let row = part * partRows; row < end; row += 4) {
    const cells = rowCells + row * rowCellBytes;
    const g = i32x4.trunc_sat_f32x4_s(f32x4.nearest(inline.always(scaled(gradients, row, gradientScale))));
    if (rowCellBytes === 4) {
      v128.store(cells, g);
      continue;
    }
    const h = i32x4.trunc_sat_f32x4_s(f32x4.ceil(inline.always(scaled(hessians, row, hessianScale))));
    const lowSums = v128.shuffle<i32>(g, h, 0, 4, 1, 5);
    const highSums = v128.shuffle<i32>(g, h, 2, 6, 3, 7);
    if (rowCellBytes === 8) {
      v128.store(cells, lowSums);
      v128.store(cells, highSums, 16);
      continue;
    }
    const w = i32x4.trunc_sat_f32x4_s(f32x4.ceil(inline.always(scaled(weights, row, weightScale))));
    const lowSizes = v128.shuffle<i32>(i32x4.splat(1), w, 0, 4, 1, 5);
    const highSizes = v128.shuffle<i32>(i32x4.splat(1), w, 2, 6, 3, 7);
    v128.store(cells, v128.shuffle<i64>(lowSums, lowSizes, 0, 2));
    v128.store(cells, v128.shuffle<i64>(lowSums, lowSizes, 1, 3), CELL);
    v128.store(cells, v128.shuffle<i64>(highSums, highSizes, 0, 2), 2 * CELL);
    v128.store(cells, v128.shuffle<i64>(highSums, highSizes, 1, 3), 3 * CELL);
  }
}

function scaled(values: usize, row: u32, scale: f32): v128 {
  return f32x4.mul(v128.load(values + row * 4), f32x4.splat(scale));
}
