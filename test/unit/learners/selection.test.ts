import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SpectralRefusal } from '../../../src/domain/spectral/refusal.ts';
import {
  checkSelection,
  learningCurve,
  MAX_CANDIDATES,
  SELECTION_METHODS,
  selectSamples,
} from '../../../src/domain/spectral/selection.ts';
import { gram, product } from '../../../src/numeric/chemometrics/algebra/products.ts';
import { solve } from '../../../src/numeric/chemometrics/algebra/solve.ts';
import { centred, fromColumn, indices, rowsOf, tabulate } from '../../../src/numeric/chemometrics/matrix.ts';
import { kennardStone, spxy } from '../../../src/numeric/chemometrics/sampling/farthest.ts';
import { hacLlr } from '../../../src/numeric/chemometrics/sampling/hac-llr.ts';
import {
  neighbourhoodPenalty,
  reconstructionOrder,
  SMOOTHNESS,
} from '../../../src/numeric/chemometrics/sampling/llr.ts';
import { rootMeanSquareError } from '../../../src/numeric/statistics.ts';
import { noise } from './examples.ts';

function dataset(rows, seed = 1) {
  const spectra = rowsOf(product(noise(rows, 6, seed), noise(6, 12, 99)));
  const errors = noise(rows, 1, seed + 1).values;
  const values = spectra.map((spectrum, row) => 10 + spectrum[2] - spectrum[7] + 0.1 * errors[row]);
  const ids = indices(rows).map((row) => `s${row}`);
  return {
    spectra,
    ids,
    split: ids.map((_, row) => (row % 4 === 3 ? 'test' : 'train')),
    targets: [{ name: 'fat', values }],
  };
}

describe('the methods', () => {
  it.each([1, 2, 3])("LLR's fast step picks what solving for every candidate picks (seed %d)", (seed) => {
    const x = centred(noise(24, 5, seed));
    const penalty = neighbourhoodPenalty(gram(x)).values;
    const errorOf = (rows) => {
      const system = tabulate(24, 24, (a, b) => SMOOTHNESS * penalty[24 * a + b] + Number(a === b && rows.includes(a)));
      const known = tabulate(24, 5, (row, band) => (rows.includes(row) ? x.values[5 * row + band] : 0));
      return rootMeanSquareError(solve(system, known).values, x.values);
    };
    const picks = [];
    while (picks.length < 24) {
      const errors = indices(24).map((row) => (picks.includes(row) ? Infinity : errorOf([...picks, row])));
      picks.push(errors.indexOf(Math.min(...errors)));
    }
    expect([...reconstructionOrder(x)]).toEqual(picks);
  });

  it("LLR's weights rebuild points on a plane from their neighbours", () => {
    const x = centred(product(noise(60, 2, 1), noise(2, 5, 2)));
    const penalty = neighbourhoodPenalty(gram(x));
    const roughness = (points) => Math.hypot(...product(penalty, points).values) / Math.hypot(...points.values);
    expect(roughness(x)).toBeLessThan(0.01);
    expect(roughness(noise(60, 5, 3))).toBeGreaterThan(0.5);
  });

  it('HAC-LLR shares the picks among clusters by their size', () => {
    const clusterOf = (row) => (row < 50 ? 0 : row < 80 ? 1 : 2);
    const { values } = noise(100, 3, 1);
    const x = tabulate(100, 3, (row, band) => 20 * Number(band === clusterOf(row)) + values[3 * row + band]);
    expect(hacLlr(x, 10).map(clusterOf).sort().join('')).toBe('0000011122');
  });

  it('Kennard-Stone starts from the ends, and SPXY also heeds the target', () => {
    const x = fromColumn([4, 0, 5.5, 10, 1, 8]);
    expect(kennardStone(x, 6)).toEqual([1, 3, 2, 5, 0, 4]);
    expect(spxy(x, fromColumn([0, 0, 0, 0, 300, 0]), 3)).toEqual([3, 4, 1]);
  });
});

describe('selectSamples', () => {
  it.each(SELECTION_METHODS)('%s picks distinct training rows, and a smaller count is a prefix', (method) => {
    const sizes = fc.record({
      rows: fc.integer({ min: 1, max: 40 }),
      distinct: fc.integer({ min: 1, max: 40 }),
      seed: fc.nat(1e6),
    });
    fc.assert(
      fc.property(sizes, ({ rows, distinct, seed }) => {
        const data = dataset(rows, seed);
        const input = { ...data, spectra: data.spectra.map((_, row) => data.spectra[row % distinct]), method, seed };
        const candidates = data.ids.filter((_, row) => row % 4 !== 3);
        const { ids } = selectSamples({ ...input, count: candidates.length });
        expect(ids.toSorted()).toEqual(candidates.toSorted());
        const count = Math.ceil(ids.length / 2);
        expect(selectSamples({ ...input, count }).ids).toEqual(ids.slice(0, count));
      }),
      { numRuns: 40 },
    );
  });

  const data = dataset(8);
  const withFat = (cell) => [{ name: 'fat', values: data.targets[0].values.with(1, cell) }];
  it.each([
    [{ count: 7 }, 'from 1 to 6, the number of spectra that are not marked "test"'],
    [{ count: 0 }, 'from 1 to 6'],
    [{ split: data.ids.map(() => ' Test') }, 'nothing to pick'],
    [{ method: 'spxy', targets: [] }, 'SPXY needs a target'],
    [{ method: 'spxy', targets: withFat('') }, '"s1" has no "fat"'],
    [{ method: 'spxy', targets: withFat('12..5') }, '"12..5" for "s1"'],
    [{ target: 'protein' }, 'no target "protein"'],
    [{ spectra: data.spectra.with(2, [1, 2]) }, '"s2" has 2 bands'],
    [{ spectra: data.spectra.with(2, new Array(12).fill(Number.NaN)) }, '"s2" has a value that is not a number'],
  ])('refuses with the cause: %#', (change, message) => {
    const select = () => selectSamples({ ...data, method: 'hac-llr', count: 2, ...change });
    expect(select).toThrow(SpectralRefusal);
    expect(select).toThrow(message);
  });

  it('needs no readable target for a method that uses none', () => {
    const request = { ...data, method: 'kennard-stone', count: 3 };
    expect(selectSamples({ ...request, targets: withFat('pending') })).toEqual(
      selectSamples({ ...request, targets: [] }),
    );
  });

  it('lets SPXY spread its picks over classes', () => {
    const targets = [{ name: 'class', values: ['a', 'a', 'a', 'a', 'b', 'a', 'a', 'a'] }];
    expect(selectSamples({ ...data, targets, method: 'spxy', count: 2 }).ids).toContain('s4');
  });

  it('refuses too many candidates before it reads a spectrum', () => {
    const ids = indices(MAX_CANDIDATES + 1).map(String);
    expect(() => checkSelection({ ids, method: 'hac-llr', count: 5 })).toThrow(`at most ${MAX_CANDIDATES}`);
    expect(() => checkSelection({ ids, method: 'random', count: 5 })).not.toThrow();
  });
});

describe('learningCurve', () => {
  const data = dataset(80);
  const curve = learningCurve({ ...data, count: 40 });

  it('falls to the noise for every method, and holds the count asked for', () => {
    expect(curve).toMatchObject({ target: 'fat', repeats: 5, pool: 48 });
    for (const { method, points, relativeError } of curve.methods) {
      expect(points.map(({ count }) => count)).toEqual([5, 10, 19, 29, 40]);
      // The noise is uniform within ±0.1, so no model can be far below 0.058 on rows that it has not seen.
      expect(points.at(-1).rmse).toBeGreaterThan(0.05);
      expect(points.at(-1).rmse).toBeLessThan(Math.min(0.08, points[0].rmse));
      expect(relativeError === 1).toBe(method === 'random');
    }
  });

  it('takes nothing from rows marked test', () => {
    const spectra = data.spectra.map((spectrum, row) => (row % 4 === 3 ? spectrum.map(() => 1e6) : spectrum));
    expect(learningCurve({ ...data, spectra, count: 40 })).toEqual(curve);
  });

  it('keeps replicates on one side', () => {
    const [x, y] = [rowsOf(noise(25, 40, 1)), noise(25, 1, 2).values];
    const rows = indices(100).map((row) => row % 25);
    const input = {
      ids: indices(100).map(String),
      spectra: rows.map((row) => x[row]),
      targets: [{ name: 'y', values: rows.map((row) => y[row]) }],
    };
    const { methods } = learningCurve({
      ...input,
      groups: rows.map((row, place) => `${place < 50 ? 'g' : 'G'}${row}`),
    });
    expect(Math.min(...methods.map(({ points }) => points.at(-1).rmse))).toBeGreaterThan(0.4);
  });

  it('is null without enough reference numbers', () => {
    expect(learningCurve({ ...data, targets: [] })).toBeNull();
    expect(learningCurve(dataset(20))).toBeNull();
  });
});
