import { indices } from '../matrix.ts';
import { bestSplit, labelSums, randomSplit, type TreeData } from './splits.ts';

/**
 * A tree is a flat list. A split takes three places: its feature, its threshold and the place of its right branch, and
 * its left branch follows it. A leaf takes one: −1 − its index in `leaves`, which the trees share.
 */
export interface Forest {
  trees: number[][];
  /** Each label's share of a leaf's rows, in thousandths. */
  leaves: number[][];
}

export interface ForestShape {
  kind: 'random' | 'completely-random';
  trees: number;
  depth: number;
}

const SCALE = 1000;

/** A random forest grows each tree on a bootstrap sample, and a completely random one on all the rows. */
export function growForest(data: TreeData, rows: readonly number[], shape: ForestShape): Forest {
  const leaves: number[][] = [];
  const known = new Map<string, number>();
  const leafOf = (shares: number[]) => {
    const key = shares.join();
    if (!known.has(key)) known.set(key, leaves.push(shares) - 1);
    return known.get(key)!;
  };
  const splitter = shape.kind === 'random' ? bestSplit : randomSplit;

  function grow(tree: number[], members: readonly number[], depth: number): number[] {
    const sums = labelSums(data, members);
    const mixed = sums.some((sum) => sum > 0 && sum < members.length);
    const split = mixed && depth < shape.depth ? splitter(data, members) : null;
    if (!split) {
      tree.push(-1 - leafOf(Array.from(sums, (sum) => Math.round((SCALE * sum) / members.length))));
      return tree;
    }
    const values = data.features[split.feature]!;
    const side = (left: boolean) => members.filter((row) => values[row]! <= split.threshold === left);
    const link = tree.push(split.feature, split.threshold, 0) - 1;
    tree[link] = grow(tree, side(true), depth + 1).length;
    return grow(tree, side(false), depth + 1);
  }

  const sample = () =>
    shape.kind === 'random' ? rows.map(() => rows[Math.floor(data.random() * rows.length)]!) : rows;
  return { trees: indices(shape.trees).map(() => grow([], sample(), 0)), leaves };
}

/** Each label's probability: the mean over all the trees of these equally large forests. */
export function labelProbabilities(forests: readonly Forest[], features: ArrayLike<number>): Float64Array {
  const probabilities = new Float64Array(forests[0]!.leaves[0]!.length);
  for (const { trees, leaves } of forests) {
    for (const tree of trees) {
      let place = 0;
      while (tree[place]! >= 0) place = features[tree[place]!]! <= tree[place + 1]! ? place + 3 : tree[place + 2]!;
      const shares = leaves[-1 - tree[place]!]!;
      for (let label = 0; label < probabilities.length; label++) probabilities[label]! += shares[label]!;
    }
  }
  return probabilities.map((sum) => sum / (SCALE * forests.length * forests[0]!.trees.length));
}
