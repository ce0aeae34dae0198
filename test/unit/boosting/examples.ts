import fc from 'fast-check';
import type { DenseMatrix, Model, SparseMatrix, Tree } from '../../../src/numeric/boosting/index.ts';
import { type Random, seededRandom } from '../../../src/numeric/random.ts';

/** Between them these reach every way of storing a column: its own bundle, a shared bundle, a list, and none. */
export const KINDS = {
  continuous: (random: Random) => 4 * random() - 1,
  gappy: (random: Random) => (random() < 0.2 ? Number.NaN : random()),
  levels: (random: Random) => Math.floor(5 * random()) - 2,
  flag: (random: Random) => Number(random() < 0.3),
  mostlyOne: (random: Random) => (random() < 0.8 ? 1 : Math.floor(3 * random()) - 1),
  rare: (random: Random) => (random() < 0.85 ? 0 : random() < 0.2 ? Number.NaN : random() - 0.3),
  zeroOrMissing: (random: Random) => (random() < 0.5 ? 0 : Number.NaN),
  constant: () => 7,
};
export type Kind = keyof typeof KINDS;
export const ALL_KINDS = Object.keys(KINDS) as Kind[];

export function examples(kinds: readonly Kind[], rows: number, seed = 1) {
  const random = seededRandom(seed);
  const columns = kinds.length;
  const values = Float32Array.from({ length: rows * columns }, (_, at) => KINDS[kinds[at % columns]!](random));
  const matrix: DenseMatrix = { rows, columns, values };
  const effect = (value: number, column: number) => (Number.isNaN(value) ? 1 : Math.sin(2 * value + column));
  const target = Array.from({ length: rows }, (_, row) =>
    rowOf(matrix, row).reduce((sum, value, column) => sum + effect(value, column), random()),
  );
  const median = target.toSorted((a, b) => a - b)[rows >> 1]!;
  const labels = target.map((value) => Number(value + random() - 0.5 > median));
  const weights = target.map(() => Math.floor(4 * random()) + 0.5);
  return { matrix, target, labels, weights };
}

export const anyExamples = fc
  .tuple(
    fc.array(fc.constantFrom(...ALL_KINDS), { minLength: 1, maxLength: 20, size: 'max' }),
    fc.integer({ min: 1, max: 1500 }),
    fc.nat(),
  )
  .map(([kinds, rows, seed]) => ({
    ...examples(kinds, rows, seed),
    [fc.toStringMethod]: () => `${kinds} ${rows} ${seed}`,
  }));

export const rowOf = ({ values, columns }: DenseMatrix, row: number) =>
  values.slice(row * columns, (row + 1) * columns);

export function matrixOf(rows: readonly (readonly number[])[]): DenseMatrix {
  return { rows: rows.length, columns: rows[0]!.length, values: Float32Array.from(rows.flat()) };
}

export function toSparse({ rows, columns, values }: DenseMatrix): SparseMatrix {
  const kept = [...values.keys()].filter((at) => values[at] !== 0);
  const rowStarts = new Int32Array(rows + 1);
  for (const at of kept) rowStarts[Math.floor(at / columns) + 1]!++;
  for (let row = 0; row < rows; row++) rowStarts[row + 1]! += rowStarts[row]!;
  const columnIndices = Int32Array.from(kept, (at) => at % columns);
  return { rows, columns, rowStarts, columnIndices, values: Float32Array.from(kept, (at) => values[at]!) };
}

/** The splits that a row passes, and then its `~leaf`, by the format's definition. */
export function pathOf(tree: Tree, row: Float32Array): number[] {
  const path = [tree.column.length > 0 ? 0 : ~0];
  for (let node = path[0]!; node >= 0; path.push(node)) {
    const value = row[tree.column[node]!]!;
    const isLeft = Number.isNaN(value) ? tree.missingLeft[node] : value <= tree.threshold[node]!;
    node = (isLeft ? tree.left : tree.right)[node]!;
  }
  return path;
}

export function predictByWalking(model: Model, matrix: DenseMatrix): Float64Array {
  return Float64Array.from({ length: matrix.rows }, (_, at) => {
    const row = rowOf(matrix, at);
    const score = model.trees.reduce((sum, tree) => sum + tree.leafValue[~pathOf(tree, row).at(-1)!]!, model.baseline);
    return model.objective === 'l2' ? score : 1 / (1 + Math.exp(-score));
  });
}

/** Rows made of the model's own thresholds, their float32 neighbours, and the special values. */
export function edgeRows(model: Model, rows: number): DenseMatrix {
  const { columns } = model;
  const choices = Array.from({ length: columns }, () => [Number.NaN, 0, -0, Infinity, -Infinity]);
  for (const tree of model.trees) {
    tree.threshold.forEach((threshold, node) => {
      const bits = new Int32Array(Float32Array.of(threshold).buffer)[0]!;
      choices[tree.column[node]!]!.push(...new Float32Array(Int32Array.of(bits - 1, bits, bits + 1).buffer));
    });
  }
  const random = seededRandom(2);
  const pick = (values: number[]) => values[Math.floor(random() * values.length)]!;
  return {
    rows,
    columns,
    values: Float32Array.from({ length: rows * columns }, (_, at) => pick(choices[at % columns]!)),
  };
}

export const ONE_LEAF: Tree = {
  column: [],
  threshold: [],
  missingLeft: [],
  left: [],
  right: [],
  gain: [],
  cover: [],
  leafValue: [0.25],
  leafCover: [1],
};

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export function rmse(predictions: ArrayLike<number>, target: readonly number[]): number {
  return Math.sqrt(sum(target.map((truth, row) => (predictions[row]! - truth) ** 2)) / target.length);
}
