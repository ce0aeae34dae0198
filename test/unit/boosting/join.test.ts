import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkModel, fit, joinOn, predictRows } from '../../../src/numeric/boosting/index.ts';
import { seededRandom } from '../../../src/numeric/random.ts';

test('a joined model predicts as the side that its column picks', () => {
  const trees = fc.integer({ min: 1, max: 6 });
  fc.assert(
    fc.property(fc.nat(), trees, trees, fc.boolean(), (seed, offTrees, onTrees, isConstant) => {
      const random = seededRandom(seed);
      const values = Float32Array.from({ length: 400 }, (_, cell) => (cell % 2 ? Math.round(random()) : random()));
      const matrix = { rows: 200, columns: 2, values };
      const side = (targetOf, trees) => ({
        model: fit(
          matrix,
          Array.from({ length: 200 }, (_, row) => targetOf(values[2 * row])),
          { trees },
        ),
        cover: 200,
      });
      const sides = [side((x) => x * x, offTrees), side((x) => (isConstant ? 3 : 3 - x), onTrees)];
      const joined = joinOn(1, sides[0], sides[1]);
      checkModel(joined);
      const apart = sides.map(({ model }) => predictRows(model, matrix));
      for (const [row, score] of predictRows(joined, matrix).entries())
        expect(score).toBeCloseTo(apart[values[2 * row + 1]][row], 12);
    }),
    { numRuns: 25 },
  );
});
