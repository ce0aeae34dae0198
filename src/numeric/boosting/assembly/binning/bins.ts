import { increment } from '../counters';
import { bins, counts, rowCount, searchTree, thresholds } from './layout';

/** A node of the search tree holds the highest threshold of each of this many children, to be compared at once. */
const BRANCHES: u32 = 16;

/**
 * Finds the bin of each of a column's values that is not 0, and counts the rows in each bin. A missing value gets the
 * bin after the last. Returns the bin of 0.
 */
export function findBins(column: usize, length: u32, thresholdCount: u32): u32 {
  const tree = searchTree;
  const nodes = buildSearchTree(thresholdCount);
  memory.fill(counts, 0, (thresholdCount + 2) * 4);
  for (let at = column, to = bins, end = column + length * 4, base = counts; at < end; at += 4, to += 2) {
    const found = inline.always(search(tree, nodes, v128.load32_splat(at)));
    const bin = select(found, thresholdCount + 1, load<u32>(at) << 1 <= 0xff000000);
    store<u16>(to, bin as u16);
    increment(base + bin * 4);
  }
  const zeroBin = search(tree, nodes, f32x4.splat(0));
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

function search(tree: usize, nodes: u32, value: v128): u32 {
  let node: u32 = 0;
  while (node < nodes) {
    const at = tree + node * BRANCHES * 4;
    const early = i16x8.narrow_i32x4_s(f32x4.lt(v128.load(at), value), f32x4.lt(v128.load(at, 16), value));
    const late = i16x8.narrow_i32x4_s(f32x4.lt(v128.load(at, 32), value), f32x4.lt(v128.load(at, 48), value));
    node = node * BRANCHES + 1 + popcnt(i8x16.bitmask(i8x16.narrow_i16x8_s(early, late)));
  }
  return node - nodes;
}
