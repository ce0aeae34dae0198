import { expect, it } from 'vitest';
import { fit, type Matrix, type Model, predictRows, type TrainOptions } from '../../../src/numeric/boosting/index.ts';
import { examples, matrixOf, toSparse } from './examples.ts';

const matrix = matrixOf([
  [1, 2],
  [3, 4],
  [5, 6],
]);
const sparse = toSparse(matrix);
const target = [0, 1, 1];

it.each<[object, string]>([
  [{ num_leaves: 4 }, 'Unknown setting "num_leaves"'],
  [{ objective: 'huber' }, 'objective must be "l2" or "binary", not "huber"'],
  [{ leaves: 1 }, 'leaves must be a whole number from 2'],
  [{ trees: 1.5 }, 'trees must be a whole number'],
  [{ trees: '10' }, 'not "10"'],
  [{ learningRate: 0 }, 'learningRate must be a finite number above 0'],
  [{ l2: Number.NaN }, 'l2 must be'],
  [{ rowFraction: 1.1 }, 'rowFraction must be above 0 and at most 1'],
  [{ threads: 0 }, 'threads must be'],
  [{ weights: [1, 1] }, 'weights has 2 values for 3 rows'],
  [{ weights: [1, -1, 1] }, 'weights[1] must be'],
  [{ weights: [0, 0, 0] }, 'weights must not all be 0'],
  [{ monotone: [1] }, 'monotone has 1 values for 2 columns'],
  [{ monotone: [0, 2] }, 'monotone[1] must be'],
  [{ earlyStoppingRounds: 5 }, 'needs a validation set'],
  [{ validation: { matrix: matrixOf([[1]]), target: [1] } }, 'validation.matrix has 1 columns, not 2'],
  [{ validation: { matrix, target: [1] } }, 'validation.target has 1 values for 3 rows'],
  [{ onProgress: true }, 'onProgress must be a function'],
])('refuses the settings %j', (options, message) => {
  expect(() => fit(matrix, target, options as TrainOptions)).toThrow(message);
});

it.each<[string, unknown]>([
  ['matrix must be', undefined],
  ['matrix has no rows', { rows: 0, columns: 2, values: new Float32Array() }],
  ['matrix.values has 6 values, but 3 × 3 is 9', { ...matrix, columns: 3 }],
  ['matrix.values must be of type Float32Array', { ...matrix, values: [1, 2, 3, 4, 5, 6] }],
  [
    'infinite value at row 1, column 1',
    matrixOf([
      [1, 2],
      [3, -Infinity],
      [5, 6],
    ]),
  ],
  ['rowStarts has 3 entries', { ...sparse, rowStarts: Int32Array.of(0, 2, 6) }],
  ['rowStarts must not fall', { ...sparse, rowStarts: Int32Array.of(0, 2, 1, 6) }],
  ['row 1 has 0 out of place', { ...sparse, columnIndices: Int32Array.of(0, 1, 1, 0, 0, 1) }],
  ['row 2 has 2 out of place', { ...sparse, columnIndices: Int32Array.of(0, 1, 0, 1, 0, 2) }],
])('says: %s', (message, bad) => {
  expect(() => fit(bad as Matrix, target)).toThrow(message);
});

it('refuses a bad target', () => {
  expect(() => fit(matrix, [1, 2])).toThrow('target has 2 values for 3 rows');
  expect(() => fit(matrix, [1, Number.NaN, 2])).toThrow('target[1] must be a finite number');
  expect(() => fit(matrix, [0, 1, 2], { objective: 'binary' })).toThrow('target[2] must be 0 or 1');
});

it('refuses a job that WebAssembly memory cannot hold', () => {
  const large = examples(new Array(40).fill('continuous'), 30_000);
  expect(() => fit(large.matrix, large.target, { leaves: 30_000, minLeafRows: 1 })).toThrow(/needs 4\.\d GiB/);
});

it('says so when training diverges', () => {
  const data = examples(['continuous'], 200);
  expect(() => fit(data.matrix, data.target, { learningRate: 50 })).toThrow('lower learningRate');
});

it('refuses to predict with the wrong columns, or a newer or damaged model', () => {
  const model = fit(matrix, target, { minLeafRows: 1, minBinRows: 1 });
  const predictWith = (change: object) => () => predictRows({ ...model, ...change } as Model, matrix);
  expect(() => predictRows(model, matrixOf([[1]]))).toThrow('matrix has 1 columns, but the model was trained on 2');
  expect(predictWith({ format: 2 })).toThrow('model has format 2');
  expect(predictWith({ baseline: null })).toThrow('damaged');
  for (const damage of [{ left: [0] }, { left: [5] }, { right: [-1] }, { column: [2] }, { leafValue: [1] }]) {
    expect(predictWith({ trees: [{ ...model.trees[0], ...damage }] })).toThrow('tree 0 is not a valid tree');
  }
});
