import type { Tree } from '../model.ts';
import type { Settings } from '../options.ts';
import type { Gradients } from './gradients.ts';
import { divideLeaf, plantRoot } from './partition.ts';
import { type Candidate, findSplits, type Split, type Sums } from './splitting.ts';
import type { Workspace } from './workspace.ts';

interface Leaf extends Candidate {
  readonly depth: number;
  readonly value: number;
  readonly weight: number;
  /** The split that points to this leaf, or -1. */
  readonly parent: number;
}

type Draft = { [field in keyof Tree]: Tree[field][number][] };

const MAX_FLOAT32 = (2 - 2 ** -23) * 2 ** 127;

/** Grows a tree by always splitting the leaf that gains most. Returns nothing if the root has no split. */
export function growTree(workspace: Workspace, gradients: Gradients, settings: Settings, draw: number) {
  const units = gradients.refresh();
  plantRoot(workspace, settings.rowFraction, draw);
  const leaves = [examineRoot(workspace)];
  const tree: Draft = {
    column: [],
    threshold: [],
    missingLeft: [],
    left: [],
    right: [],
    gain: [],
    cover: [],
    leafValue: [],
    leafCover: [],
  };
  while (leaves.length < workspace.maxLeaves) {
    const index = mostPromising(leaves);
    if (index < 0) break;
    const leaf = leaves[index]!;
    const split = leaf.split!;
    const node = tree.column.length;
    if (leaf.parent >= 0) (tree.left[leaf.parent] === ~index ? tree.left : tree.right)[leaf.parent] = node;
    const { thresholds, hasMissing } = workspace.columns.get(split.column)!;
    const threshold = thresholds[split.bin] ?? MAX_FLOAT32;
    tree.column.push(split.column);
    tree.threshold.push(threshold);
    // As in LightGBM, a column that had no missing values reads one as 0.
    tree.missingLeft.push(hasMissing ? split.missingLeft : threshold >= 0);
    tree.left.push(~index);
    tree.right.push(~leaves.length);
    tree.gain.push(split.gain * units.gradient * (units.gradient / units.hessian));
    tree.cover.push((split.left.weight + split.right.weight) * units.weight);
    const [left, right] = splitLeaf(workspace, settings, leaf, split, node);
    leaves[index] = left;
    leaves.push(right);
  }
  if (leaves.length === 1) return undefined;

  for (const leaf of leaves) {
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    const value = leaf.value * (units.gradient / units.hessian) * settings.learningRate + 0;
    if (!Number.isFinite(value)) throw new RangeError('Training diverged: use a lower learningRate');
    tree.leafValue.push(value);
    tree.leafCover.push(leaf.weight * units.weight);
  }
  gradients.addTree(tree.leafValue);
  return tree as Tree;
}

function examineRoot(workspace: Workspace): Leaf {
  const root: Leaf = {
    index: 0,
    histogram: 0,
    lowest: -Infinity,
    highest: Infinity,
    maySplit: true,
    split: undefined,
    depth: 0,
    value: 0,
    weight: 0,
    parent: -1,
  };
  findSplits(workspace, root);
  return root;
}

function mostPromising(leaves: readonly Leaf[]): number {
  let best = -1;
  for (let index = 0, bestGain = 0; index < leaves.length; index++) {
    const gain = leaves[index]!.split?.gain ?? 0;
    if (gain <= bestGain) continue;
    best = index;
    bestGain = gain;
  }
  return best;
}

function splitLeaf(workspace: Workspace, settings: Settings, leaf: Leaf, split: Split, node: number): [Leaf, Leaf] {
  divideLeaf(workspace, leaf.index, node + 1, split);
  const smaller = split.left.rows <= split.right.rows ? 0 : 1;

  const l2 = workspace.rules[0]!;
  const valueFor = ({ gradient, hessian }: Sums) =>
    Math.min(Math.max(-gradient / (hessian + l2), leaf.lowest), leaf.highest);
  // A monotone split keeps everything below its two children on their own sides of this.
  const middle = (valueFor(split.left) + valueFor(split.right)) / 2;
  const rising = settings.monotone?.[split.column] ?? 0;
  const depth = leaf.depth + 1;
  const hasRoom = node + 2 < workspace.maxLeaves && depth !== settings.maxDepth;
  const child = (side: 0 | 1, sums: Sums, direction: number): Leaf => ({
    index: side === 0 ? leaf.index : node + 1,
    histogram: side === smaller ? node + 1 : leaf.histogram,
    lowest: direction > 0 ? middle : leaf.lowest,
    highest: direction < 0 ? middle : leaf.highest,
    maySplit: hasRoom && sums.rows >= 2 * settings.minLeafRows,
    split: undefined,
    depth,
    value: valueFor(sums),
    weight: sums.weight,
    parent: node,
  });
  const children: [Leaf, Leaf] = [child(0, split.left, -rising), child(1, split.right, rising)];
  const larger = children[1 - smaller]!;
  if (larger.maySplit) findSplits(workspace, children[smaller], larger);
  return children;
}
