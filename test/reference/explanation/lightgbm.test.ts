import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { predictRows } from '../../../src/numeric/boosting/index.ts';
import { expectedScore, shapValues } from '../../../src/numeric/explanation/tree-shap.ts';

const { model, rows } = JSON.parse(readFileSync(new URL('lightgbm.json', import.meta.url), 'utf8'));
const cellsOf = ({ values }) => Float32Array.from(values, (value) => value ?? Number.NaN);

it('gives each column the contribution that LightGBM does, missing values included', () => {
  expect(rows.map((row) => [...shapValues(model, cellsOf(row))])).toEqual(
    rows.map(({ contributions }) => contributions.map((part) => expect.closeTo(part, 9))),
  );
});

it('expects the score that LightGBM does', () => {
  expect(expectedScore(model)).toBeCloseTo(rows[0].expected, 9);
});

it('sums to our own prediction, with a baseline and a tree that has no split', () => {
  const splits = { column: [], threshold: [], missingLeft: [], left: [], right: [], gain: [], cover: [] };
  const longer = { ...model, baseline: 3, trees: [...model.trees, { ...splits, leafValue: [0.5], leafCover: [600] }] };
  for (const values of rows.map(cellsOf)) {
    const sum = shapValues(longer, values).reduce((total, part) => total + part, expectedScore(longer));
    expect(sum).toBeCloseTo(predictRows(longer, { rows: 1, columns: model.columns, values })[0], 9);
  }
});
