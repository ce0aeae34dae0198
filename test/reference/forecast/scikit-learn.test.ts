import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { areaUnderCurve, rank } from '../../../src/numeric/evaluation/ranking.ts';
import { fitLogistic } from '../../../src/numeric/logistic.ts';
import { sigmoid } from '../../../src/numeric/statistics.ts';

const { x, y, regressions, areas } = JSON.parse(readFileSync(new URL('scikit-learn.json', import.meta.url), 'utf8'));

it.each(regressions)('fits scikit-learn’s logistic regression at l2 = $l2', ({ l2, probabilities }) => {
  const matrix = { rows: x.length, columns: x[0].length, values: Float32Array.from(x.flat()) };
  const { intercept, weights } = fitLogistic(matrix, y, l2);
  const own = x.map((row) => sigmoid(row.reduce((sum, value, at) => sum + value * weights[at], intercept)));
  expect(own).toEqual(probabilities.map((probability) => expect.closeTo(probability, 2)));
});

it.each(areas)('gives scikit-learn’s area of $auc, ties included', ({ scores, auc }) => {
  expect(areaUnderCurve(rank(scores, y))).toBeCloseTo(auc, 12);
});
