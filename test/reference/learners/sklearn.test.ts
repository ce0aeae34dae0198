import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rbfKernel, squaredDistances } from '../../../src/numeric/chemometrics/algebra/products.ts';
import { larOrder } from '../../../src/numeric/chemometrics/bands/lar.ts';
import { projectionChains, validationErrors } from '../../../src/numeric/chemometrics/bands/spa.ts';
import { kernelElm } from '../../../src/numeric/chemometrics/elm/kernel-elm.ts';
import { argmaxRows, examplesOf, oneHot } from '../../../src/numeric/chemometrics/examples.ts';
import { bestSplit } from '../../../src/numeric/chemometrics/forest/splits.ts';
import {
  centred,
  columnOf,
  fromColumn,
  fromRows,
  indices,
  rowsOf,
  transpose,
} from '../../../src/numeric/chemometrics/matrix.ts';
import { cosineDistances } from '../../../src/numeric/chemometrics/sampling/hac-llr.ts';
import { averageLinkage, cutTree } from '../../../src/numeric/chemometrics/sampling/linkage.ts';
import { expectedImprovement } from '../../../src/numeric/chemometrics/search/bayesian.ts';
import { gaussianProcess } from '../../../src/numeric/chemometrics/search/gaussian-process.ts';
import { searchRbf } from '../../../src/numeric/chemometrics/search/rbf.ts';
import { svm, svmDecisions, svmFamily } from '../../../src/numeric/chemometrics/svm/svm.ts';
import { hammingLoss, macroAuc, oneError, rankingLoss } from '../../../src/numeric/evaluation/labels.ts';
import { seededRandom } from '../../../src/numeric/random.ts';
import { largestDifference } from '../../../src/numeric/statistics.ts';

const reference = JSON.parse(readFileSync(new URL('sklearn.json', import.meta.url), 'utf8'));
const [x, unseen] = [fromRows(reference.x), fromRows(reference.unseen)];
const y = oneHot(reference.classes, 4);
const parity = reference.classes.map((own) => own % 2);
const folds = indices(3).map((fold) => ({
  train: indices(x.rows).filter((row) => row % 3 !== fold),
  test: indices(x.rows).filter((row) => row % 3 === fold),
}));
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const distance = (matrix, rows) => largestDifference(matrix.values, fromRows(rows).values);

describe('the SVM', () => {
  it.each(reference.svm)("has SVC's decision values at C = $C, γ = $gamma", ({ decisions, ...settings }) => {
    expect(distance(svmDecisions(svm.fit(examplesOf(x, y), settings), unseen), decisions)).toBeLessThan(5e-3);
  });

  it.each([0.01, 0.1])("has GridSearchCV's accuracies along a warm-started path at γ = %d", (gamma) => {
    const paths = folds.map((fold) => svmFamily.path(rbfKernel(squaredDistances(x), gamma), oneHot(parity, 2), fold));
    for (const { C, accuracy } of reference.grid.filter((point) => point.gamma === gamma)) {
      const right = folds.flatMap(({ test }, fold) =>
        argmaxRows(paths[fold](C)).filter((own, place) => own === parity[test[place]]),
      );
      expect(right.length / x.rows).toBeCloseTo(accuracy, 9);
    }
  });

  it("finds GridSearchCV's best accuracy", () => {
    const family = { ...svmFamily, ranges: { ...svmFamily.ranges, C: { low: -1, high: 3, steps: 5 } } };
    const tables = [{ x, y: oneHot(parity, 2), folds }];
    const choice = searchRbf(family, tables, { search: 'grid', random: seededRandom(1), gamma: 0.1 });
    const accuracies = reference.grid.filter(({ gamma }) => gamma === 0.1).map(({ accuracy }) => accuracy);
    expect(1 - choice.error).toBeCloseTo(Math.max(...accuracies), 9);
  });
});

it.each(reference.elm)(
  'the kernel ELM is kernel ridge, full or on centres, at C = $C',
  ({ C, gamma, full, reduced }) => {
    // A shuffle that swaps nothing leaves the first rows as the centres.
    const examples = { ...examplesOf(x, y), random: () => 0.999999 };
    const predict = (hiddenRatio) => kernelElm.predict(kernelElm.fit(examples, { C, gamma, hiddenRatio }), unseen);
    expect(distance(predict(1), full)).toBeLessThan(1e-5);
    expect(distance(predict(undefined), reduced)).toBeLessThan(1e-5);
  },
);

it("LAR brings bands in in lars_path's order", () => {
  expect(larOrder(x, fromColumn(reference.amount), 12)).toEqual(reference.lar.amount);
  expect(larOrder(x, oneHot(parity, 2), 12)).toEqual(reference.lar.twoClasses);
});

it("SPA's chain is pivoted QR's, and its errors are linear regression's", () => {
  const { chain, errors } = reference.spa;
  const bands = rowsOf(transpose(centred(x)));
  expect(projectionChains(bands, 12)(chain[0])).toEqual(chain);
  const chosen = chain.map((band) => bands[band]);
  expect([...validationErrors(chosen, [Float64Array.from(reference.amount)], folds)]).toEqual(near(errors, 7));
});

it("the Gaussian process is scikit-learn's, and the expected improvement SciPy's integral", () => {
  const { points, values, asked, means, deviations, gains, likelihood } = reference.process;
  const { posterior, logLikelihood } = gaussianProcess(points, values, 0.4, 0.01);
  const answers = asked.map(posterior);
  expect(logLikelihood).toBeCloseTo(likelihood, 8);
  expect(answers.map(({ mean }) => mean)).toEqual(near(means, 8));
  expect(answers.map(({ deviation }) => deviation)).toEqual(near(deviations, 8));
  expect(answers.map((answer) => expectedImprovement(answer, 0.3))).toEqual(near(gains, 6));
});

it.each(Object.entries({ hammingLoss, oneError, rankingLoss, macroAuc }))('%s agrees, with ties', (name, measure) => {
  const { scores, truth } = reference.labels;
  expect(measure(fromRows(scores), fromRows(truth))).toBeCloseTo(reference.labels[name], 12);
});

it('a multi-label split is that of a regression tree with several outputs', () => {
  const data = { features: [columnOf(x, 0)], labels: rowsOf(y), random: seededRandom(1) };
  expect(bestSplit(data, indices(x.rows)).threshold).toBeCloseTo(reference.stump, 5);
});

it("average linkage has SciPy's heights and clusters", () => {
  const root = averageLinkage(cosineDistances(x));
  const heights = ({ height, parts }) => (parts.length > 0 ? [height, ...parts.flatMap(heights)] : []);
  expect(heights(root).sort((a, b) => a - b)).toEqual(near(reference.clusters.heights, 10));
  const { labels } = reference.clusters;
  const expected = [...new Set(labels)].map((label) => indices(x.rows).filter((row) => labels[row] === label));
  expect(cutTree(root, ({ height }) => height <= 0.8)).toEqual(expected);
});
