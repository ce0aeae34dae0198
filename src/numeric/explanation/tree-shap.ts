// Path-dependent TreeSHAP: algorithm 2 of Lundberg, Erion and Lee (2018), arXiv:1802.03888.
import type { Model, Tree } from '../boosting/index.ts';

/** A column met on the way to a node. */
interface Step {
  column: number;
  /** The share of training weight that comes this way, and whether the explained row does. */
  share: number;
  taken: number;
}

/** `weights[i]` is the weight of the subsets that hold i of the steps. */
interface Path {
  steps: Step[];
  weights: number[];
}

function extend({ steps, weights }: Path, step: Step): Path {
  const length = weights.length;
  const extended = new Array<number>(length + 1).fill(0);
  for (let size = 0; size < length; size++) {
    extended[size]! += (step.share * weights[size]! * (length - size)) / (length + 1);
    extended[size + 1]! += (step.taken * weights[size]! * (size + 1)) / (length + 1);
  }
  return { steps: [...steps, step], weights: extended };
}

/** The weights that the path would have without one of its steps. */
function unwind(weights: number[], { share, taken }: Step): number[] {
  const length = weights.length - 1;
  const unwound = new Array<number>(length);
  let carried = weights[length]!;
  for (let size = length - 1; size >= 0; size--) {
    if (taken === 0) {
      unwound[size] = (weights[size]! * (length + 1)) / (share * (length - size));
    } else {
      unwound[size] = (carried * (length + 1)) / (size + 1);
      carried = weights[size]! - (unwound[size]! * share * (length - size)) / (length + 1);
    }
  }
  return unwound;
}

function coverOf(tree: Tree, node: number): number {
  return node < 0 ? tree.leafCover[~node]! : tree.cover[node]!;
}

function addTree(tree: Tree, row: Float32Array, contributions: Float64Array): void {
  function visit(node: number, path: Path): void {
    if (node < 0) {
      for (const step of path.steps) {
        const weight = unwind(path.weights, step).reduce((sum, part) => sum + part, 0);
        contributions[step.column]! += weight * (step.taken - step.share) * tree.leafValue[~node]!;
      }
      return;
    }
    const column = tree.column[node]!;
    const goesLeft = Number.isNaN(row[column]) ? tree.missingLeft[node] : row[column]! <= tree.threshold[node]!;
    const earlier = path.steps.find((step) => step.column === column);
    const rest = earlier
      ? { steps: path.steps.filter((step) => step !== earlier), weights: unwind(path.weights, earlier) }
      : path;
    for (const isLeft of [true, false]) {
      const child = isLeft ? tree.left[node]! : tree.right[node]!;
      const share = ((earlier?.share ?? 1) * coverOf(tree, child)) / tree.cover[node]!;
      const taken = isLeft === goesLeft ? (earlier?.taken ?? 1) : 0;
      if (share > 0 || taken > 0) visit(child, extend(rest, { column, share, taken }));
    }
  }
  if (tree.column.length > 0) visit(0, { steps: [], weights: [1] });
}

/** The mean score over the training rows. */
export function expectedScore({ baseline, trees }: Model): number {
  return trees.reduce((score, { leafValue, leafCover, cover }) => {
    if (cover.length === 0) return score + leafValue[0]!;
    return score + leafValue.reduce((sum, value, leaf) => sum + value * leafCover[leaf]!, 0) / cover[0]!;
  }, baseline);
}

/** Each column's part in a row's score. With `expectedScore` they sum to it. */
export function shapValues(model: Model, row: Float32Array): Float64Array {
  const contributions = new Float64Array(model.columns);
  for (const tree of model.trees) addTree(tree, row, contributions);
  return contributions;
}
