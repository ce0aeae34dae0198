import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compress, fit, predictRows, sliceRows } from '../../../src/numeric/boosting/index.ts';
import { seededRandom } from '../../../src/numeric/random.ts';
import { ALL_KINDS, anyExamples, edgeRows, examples, ONE_LEAF, predictByWalking, toSparse } from './examples.ts';

describe('predictRows', () => {
  it('equals a walk down each tree, for small and large trees, dense and sparse rows, and edge values', () => {
    const options = fc.record({
      objective: fc.constantFrom('l2' as const, 'binary' as const),
      leaves: fc.constantFrom(2, 31, 400),
    });
    const property = fc.property(anyExamples, options, fc.integer({ min: 0, max: 150 }), (data, chosen, rows) => {
      const target = chosen.objective === 'l2' ? data.target : data.labels;
      const model = fit(data.matrix, target, { ...chosen, trees: 4, minLeafRows: 1 });
      const matrix = edgeRows(model, rows);
      const expected = predictByWalking(model, matrix);
      expect(predictRows(model, matrix)).toEqual(expected);
      expect(predictRows(model, toSparse(matrix))).toEqual(expected);
    });
    fc.assert(property, { numRuns: 50 });
  });

  it('keeps models apart when they take turns, one row at a time', () => {
    const { matrix, target } = examples(ALL_KINDS, 200);
    const large = fit(matrix, target, { minLeafRows: 2 });
    const models = [{ ...large, trees: [ONE_LEAF, large.trees[0]!] }, large];
    const expected = models.map((model) => predictByWalking(model, matrix));
    for (let row = 0; row < 10; row++) {
      models.forEach((model, at) => {
        expect(predictRows(model, sliceRows(toSparse(matrix), row, row + 1))[0]).toBe(expected[at]![row]);
      });
    }
  });

  it('reads format 1 as it is stored', () => {
    const stored = `{"format":1,"objective":"l2","columns":2,"baseline":10,"trees":[{"column":[1,0],"threshold":[0.5,-2],
      "missingLeft":[false,true],"left":[-1,-2],"right":[1,-3],"gain":[4,1],"cover":[9,5],
      "leafValue":[1,2,3],"leafCover":[4,2,3]}]}`;
    const values = Float32Array.of(9, 0.5, Number.NaN, Number.NaN, -1, 0.6);
    expect([...predictRows(JSON.parse(stored), { rows: 3, columns: 2, values })]).toEqual([11, 12, 13]);
  });
});

describe('compress', () => {
  it('lists exactly the values that are not 0', () => {
    const size = fc.integer({ min: 50, max: 300 });
    const property = fc.property(size, size, fc.nat(), (rows, columns, seed) => {
      const random = seededRandom(seed);
      const draw = () => (random() < 0.98 ? 0 : random() < 0.1 ? Number.NaN : random() - 0.5);
      const matrix = { rows, columns, values: Float32Array.from({ length: rows * columns }, draw) };
      expect(compress(matrix)).toEqual(toSparse(matrix));
    });
    fc.assert(property, { numRuns: 20 });
  });
});
