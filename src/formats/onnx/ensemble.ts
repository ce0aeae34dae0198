import type { Model, Tree } from '../../numeric/boosting/index.ts';
import { bytes, doubles, intAttribute, intsAttribute, tensorAttribute } from './schema.ts';

const BRANCH_LEQ = 0;
const SUM = 1;
const NO_TRANSFORM = 0;

type Branches = Pick<Tree, 'column' | 'threshold' | 'missingLeft' | 'left' | 'right' | 'leafValue'>;

/** The operator has no base value and no tree without a split, so a constant is a split with equal leaves. */
function constant(value: number): Branches {
  return { column: [0], threshold: [0], missingLeft: [true], left: [~0], right: [~1], leafValue: [value, value] };
}

/** The attributes of a `TreeEnsemble` (ai.onnx.ml 5) that gives the model's score. */
export function ensembleAttributes(model: Model): object[] {
  const trees = [
    constant(model.baseline),
    ...model.trees.map((tree) => (tree.column.length > 0 ? tree : constant(tree.leafValue[0]!))),
  ];
  const roots: number[] = [];
  const firstLeaves: number[] = [];
  let splits = 0;
  let leaves = 0;
  for (const tree of trees) {
    roots.push(splits);
    firstLeaves.push(leaves);
    splits += tree.column.length;
    leaves += tree.leafValue.length;
  }
  const join = (field: (tree: Branches, at: number) => readonly number[]) => trees.flatMap(field);
  const targets = (side: 'left' | 'right') =>
    join((tree, at) => tree[side].map((child) => (child < 0 ? firstLeaves[at]! + ~child : roots[at]! + child)));
  const leafFlags = (side: 'left' | 'right') => join((tree) => tree[side].map((child) => Number(child < 0)));
  const columns = join((tree) => tree.column);
  const missingLeft = join((tree) => tree.missingLeft.map(Number));
  return [
    intAttribute('n_targets', 1),
    intAttribute('aggregate_function', SUM),
    intAttribute('post_transform', NO_TRANSFORM),
    intsAttribute('tree_roots', roots),
    intsAttribute('nodes_featureids', columns),
    tensorAttribute('nodes_modes', bytes(new Array(splits).fill(BRANCH_LEQ))),
    tensorAttribute('nodes_splits', doubles(join((tree) => tree.threshold))),
    intsAttribute('nodes_missing_value_tracks_true', missingLeft),
    intsAttribute('nodes_truenodeids', targets('left')),
    intsAttribute('nodes_trueleafs', leafFlags('left')),
    intsAttribute('nodes_falsenodeids', targets('right')),
    intsAttribute('nodes_falseleafs', leafFlags('right')),
    intsAttribute('leaf_targetids', new Array(leaves).fill(0)),
    tensorAttribute('leaf_weights', doubles(join((tree) => tree.leafValue))),
  ];
}
