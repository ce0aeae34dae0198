// biome-ignore-all lint/style/useImportType: AssemblyScript has no type-only imports.
import { histogramOf } from './histogram';
import { maxDepth, maxLeaves, partCount, shardCount, skipsBundles } from './layout';
import { routeBy, routeByMarks } from './partition';
import { bestSplitOf, getConstraints, Leaf, leafAt, nodeSplitAt, shardAt, splitFoundBy } from './records';
import { listSampledBundles } from './rows';
import { run, Step } from './threads';

/**
 * Grows a tree leaf-wise, best gain first, and returns its number of nodes. When node `n` splits a leaf, the left rows
 * stay in that leaf and the right rows go to leaf `n + 1`.
 */
export function growTree(rowFraction: f64, seed: f64): u32 {
  if (shardCount === 0) return 0;
  if (skipsBundles) {
    for (let shard: u32 = 0; shard < shardCount; shard++) listSampledBundles(shardAt(shard));
    run(Step.CopyByRow, shardCount * partCount, 0);
  }
  routeByMarks();
  run(Step.InitRoot, partCount, rowFraction, seed);
  examineRoot();
  let nodes: u32 = 0;
  for (; nodes + 1 < maxLeaves; nodes++) {
    const best = bestSplitOf(bestLeaf(nodes + 1));
    if (best.gain === 0) break;
    nodeSplitAt(nodes).copyFrom(best);
    splitLeaf(nodes);
  }
  return nodes;
}

function examineRoot(): void {
  const root = leafAt(0);
  root.lowest = -Infinity;
  root.highest = Infinity;
  root.histogram = 0;
  root.depth = 0;
  root.maySplit = true;
  run(Step.SumRows, shardCount * partCount, 0);
  root.total = i32x4.splat(0);
  for (let part: u32 = 0; part < partCount; part++) {
    root.total = i32x4.add(root.total, v128.load(histogramOf(shardAt(0), 0, part)));
  }
  run(Step.FindSplits, shardCount * partCount, 0, 0);
  keepBestSplit(0, false);
}

function bestLeaf(leafCount: u32): u32 {
  let best: u32 = 0;
  for (let leaf: u32 = 1; leaf < leafCount; leaf++) if (bestSplitOf(leaf).gain > bestSplitOf(best).gain) best = leaf;
  return best;
}

function splitLeaf(node: u32): void {
  const split = nodeSplitAt(node);
  routeBy(split);
  run(Step.PartitionLeaf, partCount, node);

  const left = leafAt(split.leaf);
  const right = leafAt(node + 1);
  memory.copy(changetype<usize>(right), changetype<usize>(left), offsetof<Leaf>());
  makeChild(left, split.left, node);
  makeChild(right, split.right, node);
  // After a monotone split, all later values on one side stay below this midpoint, and those on the other above it.
  const middle = (left.value + right.value) / 2;
  if (split.column.monotone > 0) left.highest = right.lowest = middle;
  if (split.column.monotone < 0) left.lowest = right.highest = middle;

  const isLeftSmaller = rowsOf(left) <= rowsOf(right);
  const smaller = isLeftSmaller ? split.leaf : node + 1;
  const larger = isLeftSmaller ? node + 1 : split.leaf;
  leafAt(smaller).histogram = node + 1;
  bestSplitOf(smaller).gain = bestSplitOf(larger).gain = 0;
  if (!leafAt(larger).maySplit) return;
  run(Step.SumRows, shardCount * partCount, smaller);
  run(Step.FindSplits, shardCount * partCount, smaller, larger);
  keepBestSplit(smaller, false);
  keepBestSplit(larger, true);
}

/** Turns a copy of the leaf that `node` split into one of its children. */
function makeChild(leaf: Leaf, total: v128, node: u32): void {
  const constraints = getConstraints();
  const ideal = -(i32x4.extract_lane(total, 0) as f64) / ((i32x4.extract_lane(total, 1) as f64) + constraints.l2);
  leaf.total = total;
  leaf.value = min(max(ideal, leaf.lowest), leaf.highest);
  leaf.depth++;
  leaf.maySplit = node + 2 < maxLeaves && leaf.depth !== maxDepth && rowsOf(leaf) >= 2 * constraints.minRows;
}

function rowsOf(leaf: Leaf): f64 {
  return i32x4.extract_lane(leaf.total, 2);
}

function keepBestSplit(leaf: u32, isSibling: bool): void {
  const best = bestSplitOf(leaf);
  best.gain = 0;
  for (let task: u32 = 0; task < shardCount * partCount; task++) {
    const found = splitFoundBy(task, isSibling);
    if (found.gain > 0 && best.losesTo(found.gain, found.column)) best.copyFrom(found);
  }
  best.leaf = leaf;
}
