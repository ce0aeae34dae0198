import { freezeModel, type Model, type Tree } from './model.ts';

/** A model, and the total weight of the rows that it learned from. */
export interface Branch {
  model: Model;
  cover: number;
}

function treeAt({ model, cover }: Branch, index: number, shift: number): Tree {
  const splits = { column: [], threshold: [], missingLeft: [], left: [], right: [], gain: [], cover: [] };
  const tree = model.trees[index] ?? { ...splits, leafValue: [0], leafCover: [cover] };
  return { ...tree, leafValue: tree.leafValue.map((value) => value + shift) };
}

function underOneSplit(column: number, gain: number, off: Tree, on: Tree): Tree {
  const moved = (tree: Tree, splits: number, leaves: number) => {
    const move = (child: number) => (child < 0 ? child - leaves : child + splits);
    const hasSplits = tree.column.length > 0;
    const cover = hasSplits ? tree.cover[0]! : tree.leafCover[0]!;
    return { root: move(hasSplits ? 0 : ~0), left: tree.left.map(move), right: tree.right.map(move), cover };
  };
  const [low, high] = [moved(off, 1, 0), moved(on, 1 + off.column.length, off.leafValue.length)];
  return {
    column: [column, ...off.column, ...on.column],
    threshold: [0.5, ...off.threshold, ...on.threshold],
    missingLeft: [true, ...off.missingLeft, ...on.missingLeft],
    left: [low.root, ...low.left, ...high.left],
    right: [high.root, ...low.right, ...high.right],
    gain: [gain, ...off.gain, ...on.gain],
    cover: [low.cover + high.cover, ...off.cover, ...on.cover],
    leafValue: [...off.leafValue, ...on.leafValue],
    leafCover: [...off.leafCover, ...on.leafCover],
  };
}

/** Joins two models: the result predicts as `off` where a 0/1 column is 0, and as `on` where it is 1. */
export function joinOn(column: number, off: Branch, on: Branch): Model {
  // The first tree carries the step between the two baselines.
  const step = on.model.baseline - off.model.baseline;
  const gain = (step ** 2 * off.cover * on.cover) / (off.cover + on.cover);
  const length = Math.max(1, off.model.trees.length, on.model.trees.length);
  const trees = Array.from({ length }, (_, index) =>
    index === 0
      ? underOneSplit(column, gain, treeAt(off, 0, 0), treeAt(on, 0, step))
      : underOneSplit(column, 0, treeAt(off, index, 0), treeAt(on, index, 0)),
  );
  return freezeModel({ ...off.model, trees });
}
