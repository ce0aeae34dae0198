import type { Tree } from '../model.ts';
import type { Settings } from '../options.ts';
import type { Gradients, Units } from './gradients.ts';
import type { Workspace } from './workspace.ts';

type Draft = { [field in keyof Tree]: Tree[field][number][] };

const MAX_FLOAT32 = (2 - 2 ** -23) * 2 ** 127;

/** Grows the next tree. `draw`, from 0 to 1, seeds the row sampling. Returns nothing if the root has no split. */
export function growTree(workspace: Workspace, gradients: Gradients, settings: Settings, draw: number) {
  const units = gradients.refresh();
  const nodes = workspace.kernels.growTree(settings.rowFraction, Math.floor(draw * 2 ** 32));
  if (nodes === 0) return undefined;
  const tree = readTree(workspace, nodes, units, settings.learningRate);
  gradients.addTree(tree.leafValue);
  return tree;
}

/** Reads the tree that assembly/growing/grower.ts left in memory, converting bins and quantised sums to real values. */
function readTree({ kernels, columns }: Workspace, nodes: number, units: Units, learningRate: number): Tree {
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
  const valueUnit = units.gradient / units.hessian;
  const parentOfLeaf: number[] = [];
  for (let node = 0; node < nodes; node++) {
    const leaf = kernels.nodeLeaf(node);
    const parent = parentOfLeaf[leaf];
    if (parent !== undefined) (tree.left[parent] === ~leaf ? tree.left : tree.right)[parent] = node;
    parentOfLeaf[leaf] = node;
    parentOfLeaf[node + 1] = node;
    const { index, thresholds, hasMissing } = columns.get(kernels.nodeColumn(node))!;
    const threshold = thresholds[kernels.nodeBin(node)] ?? MAX_FLOAT32;
    tree.column.push(index);
    tree.threshold.push(threshold);
    // As in LightGBM, a column that had no missing values reads one as 0.
    tree.missingLeft.push(hasMissing ? kernels.nodeMissingLeft(node) === 1 : threshold >= 0);
    tree.left.push(~leaf);
    tree.right.push(~(node + 1));
    tree.gain.push(kernels.nodeGain(node) * units.gradient * valueUnit);
    tree.cover.push(kernels.nodeWeight(node) * units.weight);
  }
  for (let leaf = 0; leaf <= nodes; leaf++) {
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    const value = kernels.leafValue(leaf) * valueUnit * learningRate + 0;
    if (!Number.isFinite(value)) throw new RangeError('Training diverged: use a lower learningRate');
    tree.leafValue.push(value);
    tree.leafCover.push(kernels.leafWeight(leaf) * units.weight);
  }
  return tree;
}
