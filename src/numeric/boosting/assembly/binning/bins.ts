import { increment } from '../counters';
import { bins, counts, rowCount, searchTree, thresholds } from './layout';

/** A node of the search tree holds the highest threshold of each of this many children, to be compared at once. */
const BRANCHES: u32 = 16;

/**
 * Finds the bin of each of a column's values that is not 0, and counts the rows in each bin. A missing value gets the
 * bin after the last. Returns the bin of 0.
 */
export function findBins(column: usize, length: u32, thresholdCount: u32): u32 {
  const nodes = buildSearchTree(thresholdCount);
  // The search begins with every value in the root, which is first on its level.
  memory.fill(bins, 0, length * 2);
  for (let level: u32 = 0; level < nodes; level = level * BRANCHES + 1) descend(level, column, length);
  memory.fill(counts, 0, (thresholdCount + 2) * 4);
  for (let at = column, to = bins, end = column + length * 4, base = counts; at < end; at += 4, to += 2) {
    const bin = select<u32>(load<u16>(to), thresholdCount + 1, load<u32>(at) << 1 <= 0xff000000);
    store<u16>(to, bin as u16);
    increment(base + bin * 4);
  }
  let zeroBin: u32 = 0;
  while (zeroBin < thresholdCount && load<f32>(thresholds + zeroBin * 4) < 0) zeroBin++;
  store<u32>(counts + zeroBin * 4, load<u32>(counts + zeroBin * 4) + rowCount - length);
  return zeroBin;
}

export function findCommonestBin(binCount: u32): u32 {
  let best: u32 = 0;
  for (let bin: u32 = 1; bin < binCount; bin++)
    if (load<u32>(counts + bin * 4) > load<u32>(counts + best * 4)) best = bin;
  return best;
}

/** Writes the levels one after another, padded with infinity, and returns the number of nodes. */
function buildSearchTree(thresholdCount: u32): u32 {
  let span: u32 = 1;
  while (span <= thresholdCount) span *= BRANCHES;
  let written: u32 = 0;
  for (let step = span / BRANCHES; step > 0; step /= BRANCHES) {
    for (let at = step - 1; at < span; at += step) {
      store<f32>(searchTree + written++ * 4, at < thresholdCount ? load<f32>(thresholds + at * 4) : Infinity);
    }
  }
  return written / BRANCHES;
}

/** Moves every value down from the level that begins at node `level`. A level at a time lets many searches overlap. */
function descend(level: u32, column: usize, length: u32): void {
  const nodes = searchTree + level * BRANCHES * 4;
  for (let from = column, to = bins, end = column + length * 4; from < end; from += 4, to += 2) {
    const value = v128.load32_splat(from);
    const firstChild = (load<u16>(to) as u32) * BRANCHES;
    const at = nodes + firstChild * 4;
    const early = i16x8.narrow_i32x4_s(f32x4.lt(v128.load(at), value), f32x4.lt(v128.load(at, 16), value));
    const late = i16x8.narrow_i32x4_s(f32x4.lt(v128.load(at, 32), value), f32x4.lt(v128.load(at, 48), value));
    store<u16>(to, (firstChild + popcnt(i8x16.bitmask(i8x16.narrow_i16x8_s(early, late)))) as u16);
  }
}
