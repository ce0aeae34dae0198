import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { predict, train } from '../../dist/library/boosting.js';
import { fit, predictRows } from '../../src/numeric/boosting/index.ts';
import { ALL_KINDS, examples, type Kind, matrixOf, toSparse } from '../unit/boosting/examples.ts';

const small = examples(ALL_KINDS, 3000);

it('trains off the event loop, reports progress, and leaves the arrays with the caller', async () => {
  const matrix = toSparse(small.matrix);
  const weights = Float64Array.from(small.weights);
  const progress: number[][] = [];
  let turned = false;
  setImmediate(() => {
    turned = true;
  });
  const model = await train(matrix, small.target, { trees: 3, weights, onProgress: (...call) => progress.push(call) });
  expect(turned).toBe(true);
  expect(progress).toEqual([
    [1, 3],
    [2, 3],
    [3, 3],
  ]);
  expect(model).toEqual(fit(matrix, small.target, { trees: 3, weights }));
  expect(Object.isFrozen(model.trees[0]!.leafValue)).toBe(true);
  expect(await predict(model, matrix)).toEqual(predictRows(model, small.matrix));
  expect(await predict(model, small.matrix)).toEqual(predictRows(model, small.matrix));
});

it.each([
  ['tall', 60_000, [...ALL_KINDS, ...new Array<Kind>(10).fill('rare')]],
  ['wide', 3000, Array.from({ length: 250 }, (_, at) => ALL_KINDS[at % ALL_KINDS.length]!)],
])('gives the same model of a %s table on any number of threads, in trainings that overlap', async (_, rows, kinds) => {
  const { matrix, labels } = examples(kinds, rows);
  const options = { objective: 'binary', trees: 60, rowFraction: 0.8 } as const;
  const expected = fit(matrix, labels, options);
  expect(await train(matrix, labels, { ...options, threads: 2 })).toEqual(expected);
  const models = await Promise.all([1, 2, 4].map((threads) => train(matrix, labels, { ...options, threads })));
  expect(models).toEqual([expected, expected, expected]);
});

it('rejects with the cause, and works afterwards', async () => {
  const stop = () => {
    throw new Error('stopped by the caller');
  };
  await expect(train(small.matrix, [1])).rejects.toThrow('target has 1 values for 3000 rows');
  await expect(train(matrixOf([[Infinity]]), [1], { threads: 2 })).rejects.toThrow('infinite value at row 0');
  await expect(train(small.matrix, small.target, { trees: 1e6, onProgress: stop })).rejects.toThrow('by the caller');
  const model = await train(small.matrix, small.target, { trees: 1 });
  await expect(predict(model, matrixOf([[1]]))).rejects.toThrow('matrix has 1 columns');
});

it('runs by its package name from a one-line script, which then exits by itself', async () => {
  const script = `
    import { train, predict, toOnnx } from 'tierwatch/boosting';
    const matrix = { rows: 100, columns: 1, values: Float32Array.from({ length: 100 }, (_, row) => row % 2) };
    await train(matrix, matrix.values, { threads: 2 });
    const model = await train(matrix, matrix.values, { objective: 'binary', threads: 2 });
    const [no, yes] = await predict(model, matrix);
    console.log(no < 0.01, yes > 0.99, toOnnx(model) instanceof Uint8Array);`;
  const cwd = fileURLToPath(new URL('../..', import.meta.url));
  const run = promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], { cwd, timeout: 60_000 });
  expect(await run).toEqual({ stdout: 'true true true\n', stderr: '' });
});
