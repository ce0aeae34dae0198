import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fit, predictRows, sliceRows, type TrainOptions } from '../../../src/numeric/boosting/index.ts';
import { rmse, sum } from '../../unit/boosting/examples.ts';

interface Reference {
  trainRows: number;
  cases: { name: string; table: string; options: TrainOptions; weighted: boolean; predictions: number[] }[];
  tables: Record<string, { features: (number | null)[]; target: number[]; labels: number[]; weights: number[] }>;
}

const { trainRows, cases, tables }: Reference = JSON.parse(
  readFileSync(new URL('lightgbm.json', import.meta.url), 'utf8'),
);

const logLoss = (predictions: ArrayLike<number>, labels: number[]) =>
  sum(labels.map((label, row) => -Math.log(label ? predictions[row]! : 1 - predictions[row]!)));

it.each(cases)('has a held-out error within 2% of LightGBM: $name', ({ table, options, weighted, predictions }) => {
  const { features, target, labels, weights } = tables[table]!;
  const rows = target.length;
  const values = Float32Array.from(features, (value) => value ?? Number.NaN);
  const matrix = { rows, columns: features.length / rows, values };
  const [truth, error] = options.objective === 'binary' ? [labels, logLoss] : [target, rmse];
  const model = fit(sliceRows(matrix, 0, trainRows), truth.slice(0, trainRows), {
    ...options,
    weights: weighted ? weights.slice(0, trainRows) : undefined,
  });
  const ours = predictRows(model, sliceRows(matrix, trainRows, rows));
  const heldOut = truth.slice(trainRows);
  expect(Math.abs(error(ours, heldOut) / error(predictions, heldOut) - 1)).toBeLessThan(0.02);
  // Equal errors could hide different mistakes. For `binary`, LightGBM only estimates a leaf's rows, so trees differ more.
  const tolerance = options.objective === 'binary' ? 0.2 : 0.03;
  expect(rmse(ours, predictions)).toBeLessThan(tolerance * rmse(predictions, heldOut));
});
