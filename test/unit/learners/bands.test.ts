import { expect, it } from 'vitest';
import { product, rowProducts } from '../../../src/numeric/chemometrics/algebra/products.ts';
import { solve } from '../../../src/numeric/chemometrics/algebra/solve.ts';
import { lar, larOrder } from '../../../src/numeric/chemometrics/bands/lar.ts';
import { spa } from '../../../src/numeric/chemometrics/bands/spa.ts';
import { unitColumns } from '../../../src/numeric/chemometrics/bands/unit-columns.ts';
import { examplesOf, oneHot } from '../../../src/numeric/chemometrics/examples.ts';
import {
  fromColumn,
  fromRows,
  indices,
  rowsOf,
  tabulate,
  takeRows,
  transpose,
} from '../../../src/numeric/chemometrics/matrix.ts';
import { noise } from './examples.ts';

/** Creeps towards least squares on the chosen bands, and takes in any band whose correlation has caught up. */
function creepingOrder(x, y, count) {
  const [bands, residuals] = [fromRows(unitColumns(x)), fromRows(unitColumns(y))];
  const order = [];
  while (order.length < count) {
    const strengths = rowsOf(rowProducts(bands, residuals)).map((row) => Math.hypot(...row));
    const strongest = strengths.indexOf(Math.max(...strengths));
    if (!order.includes(strongest)) order.push(strongest);
    const chosen = takeRows(bands, order);
    const fit = product(transpose(solve(rowProducts(chosen, chosen), rowProducts(chosen, residuals))), chosen);
    for (const [cell, value] of fit.values.entries()) residuals.values[cell] -= 1e-3 * value;
  }
  return order;
}

it.each([1, 2, 3])('LAR on three classes takes the order of its naive implementation (seed %d)', (seed) => {
  const x = product(noise(40, 10, seed), noise(10, 10, seed + 9));
  const y = oneHot(
    indices(40).map((row) => row % 3),
    3,
  );
  expect(larOrder(x, y, 7)).toEqual(creepingOrder(x, y, 7));
});

it.each(Object.entries({ lar, spa }))(
  '%s passes over constant and repeated bands, and stops at the rank',
  (_, step) => {
    const { values } = noise(30, 3, 1);
    const x = tabulate(30, 8, (row, band) => (band < 2 ? 0.1 : values[3 * row + (band % 3)]));
    const { bands } = step.fit(examplesOf(x, noise(30, 1, 2)), {});
    expect(bands.filter((band) => band < 2)).toEqual([]);
    expect(bands.map((band) => band % 3).sort()).toEqual([0, 1, 2]);
  },
);

it('LAR keeps fewer bands than there are rows', () => {
  expect(lar.fit(examplesOf(noise(9, 50, 1), noise(9, 1, 2)), {}).bands).toHaveLength(8);
});

it('SPA finds the bands of each target, whatever its unit, and stays within its limits', () => {
  const random = noise(80, 40, 1);
  const x = tabulate(80, 40, (row, band) => random.values[40 * row + band] * (band % 10 === 3 ? 3 : 1));
  const y = fromRows(rowsOf(x).map((row) => [1e6 * (row[3] + row[13]), 1e-6 * (row[23] - row[33])]));
  expect(spa.fit(examplesOf(x, y), { fewest: 2, most: 4 }).bands).toEqual([3, 13, 23, 33]);
  const { bands } = spa.fit(examplesOf(x, fromColumn(noise(80, 1, 2).values)), { fewest: 6, most: 9 });
  expect([6, 7, 8, 9]).toContain(bands.length);
});
