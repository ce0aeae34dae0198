// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
// Searches one leaf's columns for the best threshold.
//
// With G and H for a side's sums, a = H(left) + λ and b = H(right) + λ, a split gains
//   G(left)²/a + G(right)²/b − G²/(H + λ)  =  d²·(a + b)/(a·b) − cost,
// where d = G(left) − a·G/(a + b), and cost = G²/(H + λ) − G²/(a + b) is the same for every split of the leaf.
// Bounds on the leaves' values only lower that. So a float32 screen without division, four thresholds at a time, rules
// out nearly all, and the rest are evaluated in float64. The screen errs toward passing, so it never alters the choice.
import { CELL } from '../../sizes';
import { Column, getConstraints, Leaf, Split } from './records';

const SLACK: f64 = 1e-6;

// Each thread has its own instance, and so its own copy of these.
let total = i32x4.splat(0);
let minimum = i32x4.splat(0);
let best = changetype<Split>(0);
let l2: f64 = 0;
let lowest: f64 = 0;
let highest: f64 = 0;
let cost: f64 = 0;
let bothHessians: f64 = 0;
let cutoffPerGain: f64 = 0;
let mean: f32 = 0;
let gradientSlack: f32 = 0;
/** What d²/(a·b) must reach to match the best split so far. */
let cutoff: f32 = 0;
/** Whether the column is known to have a split with positive gain. Until then the cutoff is 0. */
let hasGain = false;

export function beginSearch(leaf: Leaf, split: Split): void {
  const limits = getConstraints();
  total = leaf.total;
  const gradient = i32x4.extract_lane(total, 0) as f64;
  const hessian = i32x4.extract_lane(total, 1) as f64;
  minimum = i32x4(i32.MIN_VALUE, limits.minHessian as i32, limits.minRows as i32, limits.minWeight as i32);
  best = split;
  l2 = limits.l2;
  lowest = leaf.lowest;
  highest = leaf.highest;
  bothHessians = hessian + 2 * l2;
  cost = (gradient * gradient) / (hessian + l2) - (gradient * gradient) / bothHessians;
  mean = (gradient / bothHessians) as f32;
  gradientSlack = (abs(gradient) * SLACK) as f32;
  cutoffPerGain = (1 - 10 * SLACK) / bothHessians;
}

function setCutoff(gain: f64): void {
  cutoff = ((gain + cost) * cutoffPerGain) as f32;
}

export function isLargeEnough(cell: v128): bool {
  return !v128.any_true(i32x4.gt_s(minimum, cell));
}

/** Returns false if the column gains nothing here. As in LightGBM, it is then not tried in the leaves below. */
export function searchColumn(column: Column, cells: usize): bool {
  // Without penalty or constraint nearly every split gains something, so that is taken for granted.
  hasGain = l2 === 0 && column.monotone === 0 && lowest === -Infinity && highest === Infinity;
  if (column.binCount === 2) inline.always(searchTwoBins(column, v128.load(cells)));
  else searchThresholds(column, cells);
  return hasGain;
}

/** A column of two bins has only one threshold, so it needs no vector loop. */
function searchTwoBins(column: Column, left: v128): void {
  const a = (i32x4.extract_lane(left, 1) as f64) + l2;
  const size = abs((i32x4.extract_lane(left, 0) as f64) - a * mean) + gradientSlack;
  if (hasGain && size * size < (best.gain + cost) * cutoffPerGain * a * (bothHessians - a)) return;
  if (isLargeEnough(left) && isLargeEnough(i32x4.sub(total, left))) evaluateSplit(column, left, 0, !column.hasMissing);
}

function searchThresholds(column: Column, cells: usize): void {
  setCutoff(hasGain ? best.gain : 0);
  const nothing = i32x4.splat(0);
  const valueBins = column.binCount - column.hasMissing;
  const missing = column.hasMissing ? v128.load(cells + valueBins * CELL) : nothing;
  searchBins(column, cells, valueBins, missing, nothing);
  if (v128.any_true(missing)) searchBins(column, cells, valueBins, nothing, missing);
  if (best.gain > 0 && best.missingLeft && best.column === column) {
    // Empty bins could go either way. They go left, as in LightGBM.
    let next = best.bin + 1;
    while (!v128.any_true(v128.load(cells + next * CELL))) next++;
    best.bin = next - 1;
  }
}

/** Drops the thresholds at either end that leave a side too small, and screens the rest. */
function searchBins(column: Column, cells: usize, bins: i32, missingOnLeft: v128, missingOnRight: v128): void {
  let end = bins;
  for (let right = missingOnRight; !isLargeEnough(right); right = i32x4.add(right, v128.load(cells + end * CELL))) {
    if (--end <= 0) return;
  }
  let first = 0;
  let before = missingOnLeft;
  for (let left = i32x4.add(before, v128.load(cells)); !isLargeEnough(left); ) {
    if (++first >= end) return;
    before = left;
    left = i32x4.add(left, v128.load(cells + first * CELL));
  }
  screen(column, cells, first, end, before, !v128.any_true(missingOnRight));
}

function screen(column: Column, cells: usize, firstBin: u32, endBin: u32, start: v128, missingLeft: bool): void {
  const lambda = f32x4.splat(l2 as f32);
  const both = f32x4.splat((bothHessians * (1 - SLACK)) as f32);
  const means = f32x4.splat(mean);
  const slack = f32x4.splat(gradientSlack);
  // A positive d gives the right side the larger value. These make `size` |d|, or 0 against the column's direction.
  const flipSign = i32x4.splat(column.monotone < 0 ? i32.MIN_VALUE : 0);
  const dropSign = i32x4.splat(column.monotone === 0 ? i32.MAX_VALUE : -1);
  const zero = f32x4.splat(0);
  let fourth = start;
  let bin = firstBin;
  while (bin < endBin) {
    const cutoffs = f32x4.splat(cutoff);
    let before: v128;
    let passed: i32;
    // This loop makes no calls, so its vectors stay in registers.
    do {
      const at = cells + bin * CELL;
      before = fourth;
      const first = i32x4.add(before, v128.load(at));
      const second = i32x4.add(first, v128.load(at, CELL));
      const third = i32x4.add(second, v128.load(at, 2 * CELL));
      fourth = i32x4.add(third, v128.load(at, 3 * CELL));
      const early = v128.shuffle<i32>(first, second, 0, 4, 1, 5);
      const late = v128.shuffle<i32>(third, fourth, 0, 4, 1, 5);
      const gradients = f32x4.convert_i32x4_s(v128.shuffle<i64>(early, late, 0, 2));
      const a = f32x4.add(f32x4.convert_i32x4_s(v128.shuffle<i64>(early, late, 1, 3)), lambda);
      const d = f32x4.sub(gradients, f32x4.mul(a, means));
      const size = f32x4.pmax(f32x4.add(v128.and(v128.xor(d, flipSign), dropSign), slack), zero);
      const product = f32x4.mul(a, f32x4.sub(both, a));
      passed = i32x4.bitmask(f32x4.gt(f32x4.mul(size, size), f32x4.mul(cutoffs, product)));
      bin += 4;
      if (passed !== 0) break;
    } while (bin < endBin);
    let left = before;
    for (let at = bin - 4; passed !== 0 && at < endBin; at++, passed >>= 1) {
      const cell = v128.load(cells + at * CELL);
      left = i32x4.add(left, cell);
      // An empty bin repeats the split before it.
      if (passed & 1 && (at === firstBin || v128.any_true(cell))) evaluateSplit(column, left, at, missingLeft);
    }
  }
}

function evaluateSplit(column: Column, left: v128, bin: u32, missingLeft: bool): void {
  const right = i32x4.sub(total, left);
  const a = (i32x4.extract_lane(left, 1) as f64) + l2;
  const b = (i32x4.extract_lane(right, 1) as f64) + l2;
  const leftIdeal = -(i32x4.extract_lane(left, 0) as f64) / a;
  const rightIdeal = -(i32x4.extract_lane(right, 0) as f64) / b;
  const leftValue = clamp(leftIdeal);
  const rightValue = clamp(rightIdeal);
  if (leftValue === rightValue || (column.monotone as f64) * (rightValue - leftValue) < 0) return;
  const lost = a * square(leftValue - leftIdeal) + b * square(rightValue - rightIdeal);
  const gain = (square(rightIdeal - leftIdeal) * a * b) / bothHessians - cost - lost;
  if (gain <= 0) return;
  hasGain = true;
  setCutoff(max(gain, best.gain));
  if (!best.losesTo(gain, column)) return;
  best.left = left;
  best.right = right;
  best.gain = gain;
  best.column = column;
  best.bin = bin;
  best.missingLeft = missingLeft;
}

function clamp(value: f64): f64 {
  return value < lowest ? lowest : value > highest ? highest : value;
}

function square(value: f64): f64 {
  return value * value;
}
