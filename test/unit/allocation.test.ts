import fc from 'fast-check';
import { expect, it } from 'vitest';
import { allocate } from '../../src/domain/plans/allocation.ts';

const sum = (numbers) => [...numbers].reduce((total, number) => total + number, 0);
const OPEN = { minimum: 0, cap: Number.POSITIVE_INFINITY };
const candidates = (probabilities) =>
  probabilities.map((probability) => ({ segment: 0, probability, size: 1, portion: 1 }));

const segment = fc.record({
  probabilities: fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 1, maxLength: 6 }),
  size: fc.constantFrom(1, Number.POSITIVE_INFINITY),
  minimum: fc.nat(4),
  room: fc.oneof(fc.nat(5), fc.constant(Number.POSITIVE_INFINITY)),
});

it('meets every minimum, passes no cap, and spends all that it can', () => {
  fc.assert(
    fc.property(fc.array(segment, { minLength: 1 }), fc.nat(60), fc.nat(10), (segments, spare, tenths) => {
      const options = segments.flatMap(({ probabilities, size }, segment) =>
        probabilities.map((probability) => ({ segment, probability, size, portion: 2 })),
      );
      const sizes = segments.map(({ probabilities, size }) => probabilities.length * size);
      const bounds = segments.map(({ minimum, room }, at) => ({
        minimum: Math.min(minimum, sizes[at]),
        cap: minimum + room,
      }));
      const budget = sum(bounds.map(({ minimum }) => minimum)) + spare;
      const randomCount = Math.round((budget * tenths) / 10);
      const { random, targeted } = allocate({
        budget,
        randomCount,
        options,
        bounds,
        randomOrder: [...options.keys()].reverse(),
      });

      const taken = options.map((_, at) => random[at] + targeted[at]);
      for (const [at, { size }] of options.entries()) expect(taken[at]).toBeLessThanOrEqual(size);
      for (const [at, { minimum, cap }] of bounds.entries()) {
        const inSegment = sum(taken.filter((_, option) => options[option].segment === at));
        expect(inSegment).toBeGreaterThanOrEqual(minimum);
        expect(inSegment).toBeLessThanOrEqual(cap);
      }
      const possible = sum(bounds.map(({ cap }, at) => Math.min(cap, sizes[at])));
      expect([sum(taken), sum(random)]).toEqual([Math.min(budget, possible), Math.min(randomCount, possible)]);
    }),
  );
});

it('takes the random samples first, then suspects, then the likeliest', () => {
  const options = candidates([0.9, 0.1, 0.5, 0.2, 0.01]);
  options[4].urgent = true;
  const { random, targeted } = allocate({
    budget: 3,
    randomCount: 1,
    options,
    bounds: [OPEN],
    randomOrder: [0, 1, 2, 3, 4],
  });
  expect([[...random], [...targeted]]).toEqual([
    [1, 0, 0, 0, 0],
    [0, 0, 1, 0, 1],
  ]);
});

it('gives each segment its portion before the best has a second', () => {
  const options = [0.1, 0.3].map((probability, segment) => ({
    segment,
    probability,
    size: Number.POSITIVE_INFINITY,
    portion: 4,
  }));
  expect([
    ...allocate({ budget: 11, randomCount: 0, options, bounds: [OPEN, OPEN], randomOrder: [0, 1] }).targeted,
  ]).toEqual([4, 7]);
});
