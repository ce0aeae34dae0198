import fc from 'fast-check';
import { expect, it } from 'vitest';
import { leadingEigenpairs } from '../../../src/numeric/chemometrics/algebra/eigen.ts';
import {
  gram,
  product,
  rbfKernel,
  rowProducts,
  squaredDistances,
} from '../../../src/numeric/chemometrics/algebra/products.ts';
import { solve } from '../../../src/numeric/chemometrics/algebra/solve.ts';
import { dot } from '../../../src/numeric/chemometrics/algebra/vectors.ts';
import { cars } from '../../../src/numeric/chemometrics/bands/cars.ts';
import { examplesOf } from '../../../src/numeric/chemometrics/examples.ts';
import { fromRows, indices, type Matrix, rowOf, tabulate } from '../../../src/numeric/chemometrics/matrix.ts';
import { makeFolds } from '../../../src/numeric/evaluation/folds.ts';
import { seededRandom } from '../../../src/numeric/random.ts';
import { largestDifference } from '../../../src/numeric/statistics.ts';

const random = seededRandom(3);
const noise = (rows: number, columns: number) => tabulate(rows, columns, () => random() - 0.5);
const size = fc.integer({ min: 1, max: 27 });
const gap = (a: Matrix, b: Matrix) => largestDifference(a.values, b.values);

function expectPlainProducts(rows: number, columns: number, depth: number) {
  const [a, b] = [noise(rows, depth), noise(columns, depth)];
  const plain = (right: Matrix) =>
    tabulate(rows, right.rows, (row, column) => dot(rowOf(a, row), rowOf(right, column)));
  expect(gap(rowProducts(a, b), plain(b))).toBeLessThan(1e-10);
  expect(gap(gram(a), plain(a))).toBeLessThan(1e-10);
}

it('multiplies as a plain loop does, in any shape', () => {
  fc.assert(fc.property(size, size, size, expectPlainProducts));
  expectPlainProducts(23, 19, 3001);
});

it('solves, also where the matrix is singular', () => {
  fc.assert(
    fc.property(size, size, fc.constantFrom(0, 0.5), (rows, rank, ridge) => {
      const a = gram(noise(rows, rank));
      const b = product(a, noise(rows, 3));
      const x = solve(a, b, ridge);
      const reached = product(a, x).values.map((value, cell) => value + ridge * x.values[cell]!);
      expect(largestDifference(reached, b.values)).toBeLessThan(1e-6);
    }),
  );
});

it('keeps small distances far from the origin, and takes their exponential to rounding error', () => {
  expect(squaredDistances(fromRows([[1e8 + 1]]), fromRows([[1e8], [1e8 + 3]])).values).toEqual(Float64Array.of(1, 4));
  const distances = tabulate(3, 111, (row, column) => (row * 111 + column) / 7);
  const ratios = rbfKernel(distances, 2).values.map((value, cell) => value / Math.exp(-2 * distances.values[cell]!));
  expect(largestDifference(ratios, ratios.slice().fill(1))).toBeLessThan(1e-15);
});

it('finds the leading eigenvalues of a large matrix, repeated ones, and no more than the rank', () => {
  const diagonal = (values: number[]) => tabulate(values.length, values.length, (i, j) => (i === j ? values[i]! : 0));
  const near = (values: number[]) => values.map((value) => expect.closeTo(value, 9));
  expect(leadingEigenpairs(diagonal(indices(200).map((i) => 1 / (200 - i))), 3).values).toEqual(
    near([1, 1 / 2, 1 / 3]),
  );
  expect(leadingEigenpairs(diagonal([2, 0, 2, 1, 0]), 5).values).toEqual(near([2, 2, 1]));
});

it('CARS finds the bands that make the target', () => {
  const x = noise(80, 60);
  const y = tabulate(80, 1, (row) => rowOf(x, row)[7]! - 2 * rowOf(x, row)[41]! + 0.05 * random());
  const { bands } = cars.fit(examplesOf(x, y), {});
  expect(bands).toEqual(expect.arrayContaining([7, 41]));
  expect(bands.length).toBeLessThan(20);
});

it('folds test each row once, keep groups whole, and spread classes', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(7), { minLength: 10, maxLength: 60 }), (marks) => {
      const grouped = makeFolds(marks.length, 5, random, { groups: marks });
      expect(grouped.flatMap(({ test }) => test).sort((a, b) => a - b)).toEqual(indices(marks.length));
      for (const { train, test } of grouped) {
        expect(train.length + test.length).toBe(marks.length);
        expect(train.filter((row) => test.some((other) => marks[other] === marks[row]))).toEqual([]);
      }
      const spread = makeFolds(marks.length, 5, random, { strata: marks });
      for (const mark of marks) {
        const counts = spread.map(({ test }) => test.filter((row) => marks[row] === mark).length);
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      }
    }),
  );
});
