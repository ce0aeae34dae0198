import { describe, expect, it } from 'vitest';
import { softmax } from '../../../src/numeric/chemometrics/calibration.ts';
import type { Learner, Step } from '../../../src/numeric/chemometrics/contracts.ts';
import { examplesOf, oneHot } from '../../../src/numeric/chemometrics/examples.ts';
import { columnOf, fromRows, indices, type Matrix, takeColumns } from '../../../src/numeric/chemometrics/matrix.ts';
import { kernelRidge } from '../../../src/numeric/chemometrics/models/kernel-ridge.ts';
import { lda } from '../../../src/numeric/chemometrics/models/lda.ts';
import { pls } from '../../../src/numeric/chemometrics/models/pls.ts';
import { pca } from '../../../src/numeric/chemometrics/steps/pca.ts';
import { savitzkyGolay } from '../../../src/numeric/chemometrics/steps/savitzky-golay.ts';
import { columnNorm, standardise } from '../../../src/numeric/chemometrics/steps/scaling.ts';
import { msc, snv } from '../../../src/numeric/chemometrics/steps/scatter.ts';
import { type Denoising, waveletDenoising } from '../../../src/numeric/chemometrics/steps/wavelet.ts';
import { confusionCounts, scoreClasses } from '../../../src/numeric/evaluation/classes.ts';
import { scoreNumbers } from '../../../src/numeric/evaluation/numbers.ts';
import { largestDifference } from '../../../src/numeric/statistics.ts';
import reference from './python.json' with { type: 'json' };

const [x, unseen, numbers] = [fromRows(reference.x), fromRows(reference.unseen), fromRows(reference.numbers)];
const classes = oneHot(reference.classes, 3);
const first = (matrix: Matrix, bands: number) => takeColumns(matrix, indices(bands));

function transformed<Settings, Fitted>(step: Step<Settings, Fitted>, settings: Settings, bands = x.columns) {
  return step.apply(step.fit(examplesOf(first(x, bands), numbers), settings), first(unseen, bands));
}

function predicted<Settings, Fitted>(
  learner: Learner<Settings, Fitted>,
  y: Matrix,
  settings: Settings,
  bands = x.columns,
) {
  return learner.predict(learner.fit(examplesOf(first(x, bands), y), settings), first(unseen, bands));
}

function expectClose(actual: Matrix, expected: number[][], tolerance = 1e-9) {
  expect([actual.rows, actual.columns]).toEqual([expected.length, expected[0]!.length]);
  expect(largestDifference(actual.values, fromRows(expected).values)).toBeLessThan(tolerance);
}

describe('steps', () => {
  it.each(reference.savitzkyGolay)(
    'Savitzky-Golay $window, $order, $derivative is SciPy’s',
    ({ expected, ...filter }) => {
      expectClose(transformed(savitzkyGolay, filter), expected);
    },
  );

  it.each(reference.wavelet)('denoising with $wavelet is PyWavelets’', ({ expected, ...settings }) => {
    expectClose(transformed(waveletDenoising, settings as Denoising), expected);
  });

  it.each(Object.entries({ snv, msc, columnNorm, standardise }))('%s matches', (name, step: Step<object, object>) => {
    expectClose(transformed(step, {}), reference[name as 'snv']);
  });

  it.each(reference.pca)('PCA of $bands bands is scikit-learn’s', ({ bands, whiten, expected }) => {
    expectClose(transformed(pca, { components: 5, whiten }, bands), expected, 1e-7);
  });
});

describe('models match scikit-learn', () => {
  it('PLSR', () => expectClose(predicted(pls, first(numbers, 1), { components: 6 }), reference.plsr));

  it('PLS-DA', () => expectClose(predicted(pls, classes, { components: 4 }), reference.plsDa, 1e-6));

  it('kernel ridge', () =>
    expectClose(predicted(kernelRidge, numbers, { C: 1000, gamma: 0.05 }), reference.kernelRidge));

  it.each(reference.lda)('LDA on $bands bands', ({ bands, expected }) => {
    expectClose(softmax(predicted(lda, classes, { shrinkage: 0.2 }, bands), [3], 1), expected);
  });
});

describe('metrics match scikit-learn', () => {
  it('of classes', () => {
    const expected = reference.classScores;
    const counts = confusionCounts(reference.classes, expected.guessed, 3);
    const scores = scoreClasses(counts);
    expect(counts).toEqual(expected.counts);
    expect(scores).toMatchObject({ accuracy: expected.accuracy, f1: expect.closeTo(expected.f1, 12) });
    expect(scores.classes.map(({ sensitivity }) => sensitivity)).toEqual(expected.sensitivity);
    expect(scores.classes.map(({ precision }) => precision)).toEqual(expected.precision);
  });

  it('of numbers', () => {
    const scores = scoreNumbers(columnOf(numbers, 0), columnOf(numbers, 1));
    for (const name of ['rmse', 'rp', 'rpd'] as const)
      expect(scores[name]).toBeCloseTo(reference.numberScores[name], 12);
  });
});
