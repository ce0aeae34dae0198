import type { Tree } from './model.ts';
import { SPLIT_BYTES } from './sizes.ts';

/** Trees in the form that assembly/predicting.ts reads. */
export interface CompiledTrees {
  readonly bytes: Uint8Array;
  /**
   * The kernel knows nothing of missing values. An input is a column whose NaN is replaced by the infinity that goes
   * the right way, so a column gives up to two inputs.
   */
  readonly inputColumns: Int32Array;
  readonly inputMissing: Float32Array;
  /** At `2 × column` and the next place: that column's inputs, or -1. */
  readonly columnInputs: Int32Array;
}

const HEADER_BYTES = 8;

const treeBytes = (tree: Tree) => HEADER_BYTES + tree.column.length * SPLIT_BYTES + tree.leafValue.length * 8;

export function compileTrees(trees: readonly Tree[], columns: number): CompiledTrees {
  const bytes = new Uint8Array(trees.reduce((sum, tree) => sum + treeBytes(tree), 0));
  const inputColumns: number[] = [];
  const inputMissing: number[] = [];
  const columnInputs = new Int32Array(2 * columns).fill(-1);
  const inputFor = (column: number, missingLeft: boolean) => {
    const place = 2 * column + (missingLeft ? 0 : 1);
    if (columnInputs[place]! < 0) {
      columnInputs[place] = inputColumns.push(column) - 1;
      inputMissing.push(missingLeft ? -Infinity : Infinity);
    }
    return columnInputs[place]!;
  };
  let offset = 0;
  for (const tree of trees) {
    writeTree(tree, new DataView(bytes.buffer, offset), inputFor);
    offset += treeBytes(tree);
  }
  return {
    bytes,
    columnInputs,
    inputColumns: Int32Array.from(inputColumns),
    inputMissing: Float32Array.from(inputMissing),
  };
}

function writeTree(tree: Tree, view: DataView, inputFor: (column: number, missingLeft: boolean) => number): void {
  const splits = tree.column.length;
  const leavesBelow = new Int32Array(splits);
  const leavesOf = (node: number) => (node < 0 ? 1 : leavesBelow[node]!);
  for (let split = splits - 1; split >= 0; split--) {
    leavesBelow[split] = leavesOf(tree.left[split]!) + leavesOf(tree.right[split]!);
  }
  view.setUint32(0, splits, true);
  const pending = [splits > 0 ? 0 : ~0];
  for (let at = HEADER_BYTES, leaf = 0; pending.length > 0; ) {
    const node = pending.pop()!;
    if (node < 0) {
      view.setFloat64(HEADER_BYTES + splits * SPLIT_BYTES + 8 * leaf++, tree.leafValue[~node]!, true);
      continue;
    }
    view.setUint32(at, inputFor(tree.column[node]!, tree.missingLeft[node]!), true);
    view.setFloat32(at + 4, tree.threshold[node]!, true);
    view.setUint16(at + 8, leaf, true);
    view.setUint16(at + 10, leavesOf(tree.left[node]!), true);
    view.setUint32(at + 12, leavesOf(node) - 1, true);
    at += SPLIT_BYTES;
    pending.push(tree.right[node]!, tree.left[node]!);
  }
}
