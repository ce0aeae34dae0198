export const MODEL_FORMAT = 1;

export type Objective = 'l2' | 'binary';

/**
 * A binary tree as parallel arrays: one entry for each split, and one more for the leaves. Split 0 is the root, and a
 * tree without splits is its only leaf. A child is the index of a later split, or `~leaf` (so negative) for a leaf.
 */
export interface Tree {
  readonly column: readonly number[];
  /** A value goes left when it is at most this. Always a finite float32. */
  readonly threshold: readonly number[];
  readonly missingLeft: readonly boolean[];
  readonly left: readonly number[];
  readonly right: readonly number[];
  /** What the split gained, on LightGBM's scale: for squared loss, the fall in the sum of squares. */
  readonly gain: readonly number[];
  /** The total weight of the training rows that reached the split. */
  readonly cover: readonly number[];
  /** What the leaf adds to the score, learning rate included. */
  readonly leafValue: readonly number[];
  readonly leafCover: readonly number[];
}

/** A row's score is `baseline` plus one leaf of each tree, in order. For `binary` the score is the log-odds. */
export interface Model {
  readonly format: typeof MODEL_FORMAT;
  readonly objective: Objective;
  readonly columns: number;
  readonly baseline: number;
  readonly trees: readonly Tree[];
}

/** Trees of this many leaves still number them in 16 bits, as the predictor does. */
export const MAX_LEAVES = 32_768;

export function freezeModel(model: Model): Model {
  for (const tree of model.trees) {
    for (const field of Object.values(tree)) Object.freeze(field);
    Object.freeze(tree);
  }
  Object.freeze(model.trees);
  return Object.freeze(model);
}

/** Models come back from storage, so a damaged or newer one is refused before it can give a wrong answer. */
export function checkModel(model: Model): void {
  if (typeof model?.format !== 'number') throw new TypeError('model must be a value that training returned');
  if (model.format !== MODEL_FORMAT) {
    throw new RangeError(`model has format ${model.format}, and this release reads format ${MODEL_FORMAT}`);
  }
  const sound =
    (model.objective === 'l2' || model.objective === 'binary') &&
    Number.isInteger(model.columns) &&
    model.columns > 0 &&
    Number.isFinite(model.baseline) &&
    Array.isArray(model.trees);
  if (!sound) throw new TypeError('model is damaged: it needs an objective, columns, a baseline and trees');
  const damaged = model.trees.findIndex((tree) => !isSound(tree, model.columns));
  if (damaged >= 0) throw new TypeError(`model is damaged: tree ${damaged} is not a valid tree`);
}

function isSound(tree: Tree, columns: number): boolean {
  if (!Array.isArray(tree?.column) || tree.column.length >= MAX_LEAVES) return false;
  const splits = tree.column.length;
  const holds = (field: unknown, length: number) => Array.isArray(field) && field.length === length;
  const seen = new Uint8Array(2 * splits + 1);
  const isOwnChild = (child: number, parent: number) =>
    Number.isInteger(child) && (child < 0 || child > parent) && seen[child + splits + 1]!++ === 0;
  return (
    [tree.threshold, tree.missingLeft, tree.left, tree.right].every((field) => holds(field, splits)) &&
    holds(tree.leafValue, splits + 1) &&
    tree.leafValue.every(Number.isFinite) &&
    tree.column.every((column) => Number.isInteger(column) && column >= 0 && column < columns) &&
    tree.threshold.every((threshold) => Number.isFinite(threshold) && Math.fround(threshold) === threshold) &&
    tree.left.every(isOwnChild) &&
    tree.right.every(isOwnChild)
  );
}
