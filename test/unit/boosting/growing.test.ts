import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fit, predictRows } from '../../../src/numeric/boosting/index.ts';
import {
  ALL_KINDS,
  anyExamples,
  edgeRows,
  examples,
  type Kind,
  matrixOf,
  pathOf,
  rmse,
  rowOf,
  sum,
  toSparse,
} from './examples.ts';

const RUNS = { numRuns: 40 };
const objectives = fc.constantFrom('l2' as const, 'binary' as const);
const near = (actual: number, expected: number) =>
  expect(Math.abs(actual - expected)).toBeLessThan(1e-3 * (1 + Math.abs(expected)));

describe('a tree', () => {
  it('has the values, gains and covers of the rows that reach each node, and keeps to its limits', () => {
    const limits = fc.record({
      objective: objectives,
      leaves: fc.integer({ min: 2, max: 40 }),
      maxDepth: fc.integer({ min: 1, max: 8 }),
      maxBins: fc.constantFrom(2, 5, 40, 255, 1000),
      minLeafRows: fc.integer({ min: 1, max: 30 }),
      minLeafWeight: fc.constantFrom(0, 25),
      minLeafHessian: fc.constantFrom(0.5, 10),
      l2: fc.constantFrom(0, 5),
    });
    const property = fc.property(anyExamples, limits, fc.boolean(), (data, options, isWeighted) => {
      const target = options.objective === 'l2' ? data.target : data.labels;
      const weights = isWeighted ? data.weights : undefined;
      const model = fit(data.matrix, target, { ...options, weights, trees: 3, learningRate: 0.3 });
      for (const [index, tree] of model.trees.entries()) {
        const before = predictRows({ ...model, trees: model.trees.slice(0, index) }, data.matrix);
        const paths = target.map((_, row) => pathOf(tree, rowOf(data.matrix, row)));
        const total = (node: number, of: (row: number) => number) =>
          sum(paths.map((path, row) => (path.includes(node) ? of(row) * (weights?.[row] ?? 1) : 0)));
        const gradient = (node: number) => total(node, (row) => before[row]! - target[row]!);
        const hessian = (node: number) =>
          total(node, (row) => (options.objective === 'l2' ? 1 : before[row]! * (1 - before[row]!)));
        const merit = (node: number) => gradient(node) ** 2 / (hessian(node) + options.l2);
        tree.gain.forEach((gain, node) => {
          near(gain, merit(tree.left[node]!) + merit(tree.right[node]!) - merit(node));
          expect(tree.cover[node]).toBe(total(node, () => 1));
        });
        tree.leafValue.forEach((value, leaf) => {
          near(value, (-0.3 * gradient(~leaf)) / (hessian(~leaf) + options.l2));
          expect(tree.leafCover[leaf]).toBe(total(~leaf, () => 1));
          expect(tree.leafCover[leaf]).toBeGreaterThanOrEqual(options.minLeafWeight);
          expect(hessian(~leaf)).toBeGreaterThan(options.minLeafHessian * 0.999);
          expect(paths.filter((path) => path.includes(~leaf)).length).toBeGreaterThanOrEqual(options.minLeafRows);
        });
        expect(tree.leafValue.length).toBeLessThanOrEqual(options.leaves);
        expect(Math.max(...paths.map((path) => path.length - 1))).toBeLessThanOrEqual(options.maxDepth);
      }
    });
    fc.assert(property, RUNS);
  });

  it('takes at every node the split that an exhaustive search finds best', () => {
    const kinds = fc.array(fc.constantFrom(...ALL_KINDS), { minLength: 2, maxLength: 6 });
    const property = fc.property(kinds, fc.nat(), (columnKinds, seed) => {
      const { matrix, target } = examples(['levels', ...columnKinds], 200, seed);
      const [tree] = fit(matrix, target, { trees: 1, leaves: 6, minLeafRows: 4, minBinRows: 1, maxBins: 1000 }).trees;
      const all = target.map((truth, row) => ({ truth, values: rowOf(matrix, row) }));
      const merit = (rows: typeof all) =>
        rows.length < 4 ? -Infinity : sum(rows.map((r) => r.truth)) ** 2 / rows.length;
      tree!.gain.forEach((gain, node) => {
        const rows = all.filter(({ values }) => pathOf(tree!, values).includes(node));
        let best = 0;
        for (let column = 0; column < matrix.columns; column++) {
          for (const threshold of new Set(rows.map(({ values }) => values[column]!))) {
            for (const missingLeft of [true, false]) {
              const isLeft = ({ values }: (typeof all)[0]) =>
                Number.isNaN(values[column]) ? missingLeft : values[column]! <= threshold;
              best = Math.max(best, merit(rows.filter(isLeft)) + merit(rows.filter((r) => !isLeft(r))) - merit(rows));
            }
          }
        }
        near(gain, best);
      });
    });
    fc.assert(property, { numRuns: 20 });
  });
});

describe('training', () => {
  it('keeps predictions exactly monotone', () => {
    const directions = fc.array(fc.constantFrom(-1, 0, 1), { minLength: 20, maxLength: 20 });
    const property = fc.property(anyExamples, directions, objectives, (data, signs, objective) => {
      const { columns } = data.matrix;
      const monotone = signs.slice(0, columns);
      const options = { objective, monotone, weights: data.weights, trees: 15, minLeafRows: 2, rowFraction: 0.8 };
      const model = fit(data.matrix, objective === 'l2' ? data.target : data.labels, options);
      const probes = edgeRows(model, 200);
      monotone.forEach((direction, column) => {
        const steps = [-2, -1, -0.2, 0, 0.1, 0.3, 0.5, 0.8, 1, 2, 3].map((value) => {
          const values = probes.values.map((other, at) => (at % columns === column ? value : other));
          return predictRows(model, { ...probes, values });
        });
        const reverses = steps
          .slice(1)
          .some((next, at) => next.some((p, row) => direction * (p - steps[at]![row]!) < 0));
        expect(reverses).toBe(false);
      });
    });
    fc.assert(property, RUNS);
  });

  it.each([1, -1])('finds the same split under a constraint of %d that the split already obeys', (direction) => {
    const { matrix } = examples(['continuous'], 500);
    const target = Array.from(matrix.values, (value) => direction * Math.tanh(value));
    const options = { trees: 1, leaves: 2 };
    const free = fit(matrix, target, options);
    expect(free.trees).toHaveLength(1);
    expect(fit(matrix, target, { ...options, monotone: [direction] })).toStrictEqual(free);
    expect(fit(matrix, target, { ...options, monotone: [-direction] }).trees).toEqual([]);
  });

  it('gives one model for dense and sparse input, which JSON keeps exactly', () => {
    const property = fc.property(anyExamples, ({ matrix, target }) => {
      const model = fit(matrix, target, { trees: 5, minLeafRows: 3 });
      expect(fit(toSparse(matrix), target, { trees: 5, minLeafRows: 3 })).toStrictEqual(model);
      expect(JSON.parse(JSON.stringify(model))).toStrictEqual(model);
    });
    fc.assert(property, RUNS);
  });

  it.each([
    ['rows', 60_000, [...ALL_KINDS, ...new Array<Kind>(10).fill('rare')]],
    ['columns', 3000, Array.from({ length: 250 }, (_, at) => ALL_KINDS[at % ALL_KINDS.length]!)],
  ])('gives the same model when the %s are divided among threads, even ones that never come', (_, rows, kinds) => {
    const { matrix, labels, weights } = examples(kinds, rows);
    const options = { objective: 'binary', trees: 6, rowFraction: 0.7, columnFraction: 0.6, weights } as const;
    let invited = 0;
    const absent = () => void invited++;
    expect(fit(matrix, labels, { ...options, threads: 3 }, [absent, absent])).toStrictEqual(
      fit(matrix, labels, options),
    );
    expect(invited).toBe(2);
  });

  it('learns where missing values go, and reads one as 0 in a column that had none', () => {
    const matrix = matrixOf([[-1], [-1], [1], [1], [Number.NaN], [Number.NaN]]);
    const options = { trees: 1, learningRate: 1, leaves: 2, minLeafRows: 1, minBinRows: 1 };
    for (const target of [
      [0, 0, 6, 6, 6, 6],
      [0, 0, 6, 6, 0, 0],
      [0, 0, 0, 0, 6, 6],
    ]) {
      expect([...predictRows(fit(matrix, target, options), matrix)]).toEqual(target);
    }
    const complete = fit(matrixOf([[-1], [-1], [0], [1]]), [2, 2, 4, 4], options);
    expect([...predictRows(complete, matrixOf([[Number.NaN]]))]).toEqual([4]);
  });

  it('lets one heavy row have a leaf when the minimum counts weight', () => {
    const matrix = matrixOf(Array.from({ length: 100 }, (_, row) => [row]));
    const target = Array.from({ length: 100 }, (_, row) => Number(row === 0 || row === 99));
    const weights = target.map((_, row) => (row === 99 ? 20 : 1));
    const model = fit(matrix, target, { weights, minLeafRows: 1, minLeafWeight: 20, minBinRows: 1 });
    const predictions = predictRows(model, matrix);
    expect(predictions[99]).toBeCloseTo(1, 3);
    expect(predictions[0]).toBeLessThan(0.2);
  });

  it('samples by the seed, and still updates the rows left out', () => {
    const { matrix, target } = examples(new Array(6).fill('continuous'), 2000);
    const sampled = (seed: number) => fit(matrix, target, { rowFraction: 0.3, columnFraction: 0.5, seed });
    const model = sampled(1);
    expect(sampled(1)).toStrictEqual(model);
    expect(sampled(2)).not.toStrictEqual(model);
    expect(sum(model.trees.map((tree) => tree.cover[0]!)) / 100 / 2000).toBeCloseTo(0.3, 2);
    expect(Math.max(...model.trees.map((tree) => new Set(tree.column).size))).toBe(3);
    expect(rmse(predictRows(model, matrix), target)).toBeLessThan(0.35);
  });

  it('grows the tree of the drawn columns alone, although it sums no others', () => {
    const kinds = Array.from({ length: 45 }, (_, at) =>
      at % 2 ? 'continuous' : ALL_KINDS[(at / 2) % ALL_KINDS.length]!,
    );
    const { matrix, target } = examples(kinds, 3003);
    for (const seed of [1, 2, 3]) {
      const { trees } = fit(matrix, target, { trees: 1, columnFraction: 0.5, seed });
      const used = new Set(trees[0]!.column);
      const values = matrix.values.map((value, cell) => (used.has(cell % matrix.columns) ? value : 0));
      expect(fit({ ...matrix, values }, target, { trees: 1 }).trees).toEqual(trees);
    }
  });

  it.each(['l2', 'binary'] as const)('stops early for %s, and keeps the trees up to the best', (objective) => {
    const [training, held] = [1, 2].map((seed) => {
      const { matrix, target, labels } = examples(['continuous', 'gappy'], 300, seed);
      return { matrix, target: objective === 'l2' ? target : labels };
    });
    const options = { objective, trees: 80, learningRate: 0.3, minLeafRows: 5 };
    const full = fit(training!.matrix, training!.target, options);
    const losses = full.trees.map((_, last) => {
      const p = predictRows({ ...full, trees: full.trees.slice(0, last + 1) }, held!.matrix);
      if (objective === 'l2') return rmse(p, held!.target);
      return sum(held!.target.map((truth, row) => -Math.log(truth ? p[row]! : 1 - p[row]!)));
    });
    const best = losses.indexOf(Math.min(...losses)) + 1;
    const progress: number[] = [];
    const onProgress = (done: number) => progress.push(done);
    const stopped = fit(training!.matrix, training!.target, {
      ...options,
      validation: held,
      earlyStoppingRounds: 10,
      onProgress,
    });
    expect(stopped.trees).toStrictEqual(full.trees.slice(0, best));
    expect(progress).toEqual([...Array.from({ length: best + 9 }, (_, at) => at + 1), 80]);
  });

  it.each([
    [1e-30, 0],
    [1e60, 0],
    [1, 1e9],
  ])('fits a target scaled by %d and shifted by %d equally well', (scale, shift) => {
    const { matrix, target } = examples(ALL_KINDS, 500);
    const moved = target.map((value) => value * scale + shift);
    const error = rmse(predictRows(fit(matrix, moved), matrix), moved) / scale;
    expect(error / rmse(predictRows(fit(matrix, target), matrix), target)).toBeCloseTo(1, 1);
  });

  it('answers with a constant when there is nothing to learn', () => {
    const { matrix, target } = examples(ALL_KINDS, 100);
    const constant = fit(matrix, new Array(100).fill(0.1));
    expect([constant.baseline, constant.trees]).toEqual([0.1, []]);
    expect(predictRows(fit(matrix, new Array(100).fill(0), { objective: 'binary' }), matrix)[0]).toBeCloseTo(0, 10);
    expect(predictRows(fit(matrix, target, { trees: 0 }), matrix)[0]).toBeCloseTo(sum(target) / 100, 10);
    expect(fit(matrixOf([[1]]), [3])).toMatchObject({ baseline: 3, trees: [] });
  });

  it('splits a positive column when only two bins are allowed', () => {
    const matrix = matrixOf(Array.from({ length: 100 }, (_, row) => [row + 1]));
    expect(fit(matrix, matrix.values, { maxBins: 2, trees: 1 }).trees[0]!.threshold).toEqual([50.5]);
  });

  it('trains on a sparse matrix whose dense form would not fit in memory', () => {
    const rows = 200_000;
    const columnIndices = Int32Array.from({ length: rows }, (_, row) => (row % 5000) * 20);
    const rowStarts = Int32Array.from({ length: rows + 1 }, (_, row) => row);
    const matrix = { rows, columns: 100_000, rowStarts, columnIndices, values: new Float32Array(rows).fill(1) };
    const target = Array.from(columnIndices, (column) => Number(column === 4240));
    expect(rmse(predictRows(fit(matrix, target, { trees: 1, learningRate: 1 }), matrix), target)).toBeLessThan(1e-5);
  });
});
