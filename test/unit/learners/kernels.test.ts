import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rbfKernel, squaredDistances } from '../../../src/numeric/chemometrics/algebra/products.ts';
import { dot } from '../../../src/numeric/chemometrics/algebra/vectors.ts';
import { kernelElm, kernelElmFamily } from '../../../src/numeric/chemometrics/elm/kernel-elm.ts';
import { argmaxRows, examplesOf, oneHot } from '../../../src/numeric/chemometrics/examples.ts';
import { fromColumn, indices, rowOf, rowsOf, takeRows } from '../../../src/numeric/chemometrics/matrix.ts';
import { bayesianSearch } from '../../../src/numeric/chemometrics/search/bayesian.ts';
import { geneticSearch } from '../../../src/numeric/chemometrics/search/genetic.ts';
import { gridSearch } from '../../../src/numeric/chemometrics/search/grid.ts';
import { searchRbf } from '../../../src/numeric/chemometrics/search/rbf.ts';
import { bestTrial } from '../../../src/numeric/chemometrics/search/space.ts';
import { solveSmo } from '../../../src/numeric/chemometrics/svm/smo.ts';
import { svm, svmFamily } from '../../../src/numeric/chemometrics/svm/svm.ts';
import { seededRandom } from '../../../src/numeric/random.ts';
import { mean } from '../../../src/numeric/statistics.ts';
import { noise, rings, shareRight } from './examples.ts';

describe('the SVM', () => {
  it('meets the optimality conditions from a cold or a warm start, copies with both signs included', () => {
    const problems = fc.record({
      rows: fc.integer({ min: 2, max: 70 }),
      distinct: fc.integer({ min: 1, max: 140 }),
      gamma: fc.constantFrom(1e-4, 1e-2, 1, 100),
      cost: fc.constantFrom(0.01, 1, 100, 1e5),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(problems, ({ rows, distinct, gamma, cost, seed }) => {
        const x = takeRows(
          noise(distinct, 4, seed),
          indices(rows).map((row) => row % distinct),
        );
        const kernel = rbfKernel(squaredDistances(x), gamma);
        const problem = { kernel: kernel.values, signs: Float64Array.from(indices(rows), (row) => (row % 3 ? -1 : 1)) };
        for (const warm of [undefined, solveSmo(problem, cost / 7)]) {
          const { weights, bias } = solveSmo(problem, cost, warm);
          expect(weights.reduce((sum, weight) => sum + weight) / cost).toBeCloseTo(0, 9);
          const faults = indices(rows).filter((row) => {
            const alpha = problem.signs[row] * weights[row];
            const margin = problem.signs[row] * (dot(rowOf(kernel, row), weights) + bias);
            return !(
              alpha >= 0 &&
              alpha <= cost &&
              (alpha === cost || margin > 0.9989) &&
              (alpha === 0 || margin < 1.0011)
            );
          });
          expect(faults).toEqual([]);
        }
      }),
    );
  });

  it('is about as confident as it is right', () => {
    const blurred = (rows, seed) => {
      const { x, classes } = rings(rows, seed);
      const blur = noise(rows, 2, seed + 1).values;
      return { classes, x: { ...x, values: x.values.map((value, cell) => value + blur[cell]) } };
    };
    const unseen = blurred(900, 0);
    const runs = [2, 4, 6, 8, 10, 12].map((seed) => {
      const seen = blurred(240, seed);
      const probabilities = svm.predict(
        svm.fit(examplesOf(seen.x, oneHot(seen.classes, 3)), { C: 1, gamma: 0.3 }),
        unseen.x,
      );
      expect(mean(probabilities.values)).toBeCloseTo(1 / 3, 12);
      return [
        shareRight(argmaxRows(probabilities), unseen.classes),
        mean(rowsOf(probabilities).map((row) => Math.max(...row))),
      ];
    });
    expect(mean(runs.map(([right]) => right))).toBeLessThan(0.8);
    expect(Math.abs(mean(runs.map(([right, confidence]) => confidence - right)))).toBeLessThan(0.04);
  });

  it('never names a class that it has not seen', () => {
    const { x, classes } = rings(40, 1, 2);
    const shifted = classes.map((own) => own + 1);
    const model = svm.fit(examplesOf(x, oneHot(shifted, 4)), { C: 10, gamma: 1 });
    expect(argmaxRows(svm.predict(model, x))).toEqual(shifted);
  });
});

describe('searches', () => {
  const ranges = [
    { low: -3, high: 2, steps: 6 },
    { low: 0, high: 5, steps: 3 },
  ];
  const hill = ([a, b]) => -Math.hypot(a - 0.7, b - 1.3);

  it('walks a grid with the last setting rising fastest', () => {
    const points = gridSearch(hill, ranges).map(({ point }) => point.join());
    expect([points.length, ...points.slice(0, 4), points.at(-1)]).toEqual([
      18,
      '-3,0',
      '-3,2.5',
      '-3,5',
      '-2,0',
      '2,5',
    ]);
  });

  it.each(Object.entries({ bayesianSearch, geneticSearch }))('%s beats as many random trials', (_, search) => {
    const misses = indices(12).map((seed) => {
      const trials = search(hill, ranges, seededRandom(seed));
      expect(trials.filter(({ point: [a, b] }) => !(a >= -3 && a <= 2 && b >= 0 && b <= 5))).toEqual([]);
      const random = seededRandom(seed);
      return [bestTrial(trials).score, Math.max(...trials.map(() => hill([5 * random() - 3, 5 * random()])))];
    });
    expect(mean(misses.map(([own]) => own)) / mean(misses.map(([, chance]) => chance))).toBeLessThan(0.7);
  });

  it('copes with an objective that never changes', () => {
    const trials = bayesianSearch(() => 1, ranges, seededRandom(1));
    expect(new Set(trials.map(({ point }) => point.join())).size).toBe(trials.length);
  });

  const learners = [
    { name: 'SVM', learner: svm, family: svmFamily },
    { name: 'kernel ELM', learner: kernelElm, family: kernelElmFamily() },
  ];
  const cases = learners.flatMap((one) => ['grid', 'bayesian', 'genetic'].map((search) => ({ ...one, search })));
  it.each(cases)('tunes the $name by $search search, in any unit', ({ learner, family, search }) => {
    const inThousandths = (set) => ({ ...set, x: { ...set.x, values: set.x.values.map((value) => 1000 * value) } });
    const [seen, unseen] = [inThousandths(rings(90, 1)), inThousandths(rings(150, 2))];
    const choice = searchRbf(family, [{ ...seen, folds: seen.folds(3) }], { search, random: seen.random });
    const answers = argmaxRows(learner.predict(learner.fit(seen, choice), unseen.x));
    expect(shareRight(answers, unseen.classes)).toBeGreaterThan(0.95);
  });

  it('judges numbers by RMSE, and keeps a setting that is given', () => {
    const x = noise(120, 2, 1);
    const examples = examplesOf(x, fromColumn(rowsOf(x).map(([a, b]) => Math.sin(2 * a) * b)));
    const tables = [{ ...examples, folds: examples.folds(4) }];
    const choice = searchRbf(kernelElmFamily(), tables, { search: 'grid', random: examples.random, C: 1e6 });
    expect(choice.C).toBe(1e6);
    expect(choice.error).toBeLessThan(0.02);
  });
});

it('gives the kernel ELM 0.3 hidden neurons for each row, and drops those that repeat', () => {
  const examples = rings(90, 1);
  expect(kernelElm.fit(examples, { C: 1, gamma: 1 }).centres.rows).toBe(27);
  const copies = { ...examples, x: takeRows(examples.x, examples.classes) };
  const model = kernelElm.fit(copies, { C: 1e6, gamma: 1 });
  expect(model.centres.rows).toBe(3);
  expect(argmaxRows(kernelElm.predict(model, copies.x))).toEqual(examples.classes);
});
