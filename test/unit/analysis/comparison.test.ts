import fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeComparison } from '../../../src/domain/analysis/comparison-words.ts';
import { inEnglish } from '../../../src/messages/index.ts';
import { compareYears, earlier, frameFor, later } from '../../support/analysis.ts';
import { program, result, stated, times } from '../../support/synthetic.ts';

const compared = (...parts) => compareYears(frameFor(parts.flat()))[0];
const wordsOf = (item) => inEnglish(describeComparison(item, true));
const TARGETED = { strategy: 'targeted' };

const tested = (parts, limit) =>
  times(200, (index) => ({ ...parts, results: [result('buprofezin', index % 5 ? 0.005 : 0.1, limit)] }));

it.each([
  [
    'foods',
    'unclear',
    [stated(400, 4, earlier('ham')), stated(100, 30, earlier('eel'))],
    [stated(100, 1, later('ham')), stated(400, 120, later('eel'))],
  ],
  ['limits', 'unclear', [tested(earlier('rice'), '0.5')], [tested(later('rice'), '0.01')]],
  [
    'strategy',
    'unclear',
    [stated(400, 4, earlier('ham')), stated(100, 30, earlier('ham', TARGETED))],
    [stated(100, 1, later('ham')), stated(400, 120, later('ham', TARGETED))],
  ],
  [
    'rest',
    'worse',
    [stated(400, 4, earlier('ham')), stated(100, 10, earlier('eel'))],
    [stated(800, 80, later('ham')), stated(200, 60, later('eel'))],
  ],
])('puts a rise that is all from one cause under %s, and finds it %s', (cause, finding, before, after) => {
  const item = compared(...before, ...after);
  expect(item.change).toBeGreaterThan(0.1);
  expect(item.finding).toBe(finding);
  for (const [part, size] of Object.entries(item.parts)) expect(size).toBeCloseTo(part === cause ? item.change : 0, 9);
});

it('has parts that add up to the change of the crude rates, by any segment', () => {
  const property = fc.property(fc.nat(), fc.boolean(), (seed, byAnalyte) => {
    const parts = program({ seed, samples: 200, failureRate: 0.3 });
    const frame = frameFor(parts.map((part, row) => (row % 3 ? part : { ...TARGETED, ...part })));
    const origin = frame.dataset.attributes.find(({ key }) => key === 'origin');
    const items = compareYears(frame, { by: [byAnalyte ? 'analyte' : origin] }).filter(({ parts }) => parts);
    for (const { parts, change, rate, againstRate } of items) {
      expect(change).toBe(rate - againstRate);
      expect(parts.foods + parts.limits + parts.strategy + parts.rest).toBeCloseTo(change, 12);
      expect(parts.limits).toBe(0);
    }
    expect(items.length).toBeGreaterThan(0);
  });
  fc.assert(property, { numRuns: 8 });
});

it('says so when a fall comes from the foods, and little can be compared', () => {
  const item = compared(
    stated(100, 5, earlier('ham')),
    stated(100, 25, earlier('eel')),
    stated(100, 5, later('ham')),
    stated(200, 1, later('milk')),
  );
  expect(wordsOf(item)).toBe(
    'The failure rate is 2.0% (6 of 300), against 15.0% (30 of 200). ' +
      'The change of −13.0 points is made up of −13.0 from which foods were sampled. ' +
      'For the same foods, limits and strategy it is 5.0% against 5.0%, which shows no clear change. ' +
      'Little can be compared: 33% of this period’s samples, and 50% of the other’s, are of foods taken in both.',
  );
});

it('finds nothing where no food is in both periods, or one period is empty', () => {
  const apart = compared(stated(100, 1, earlier('ham')), stated(100, 60, later('eel')));
  expect(apart).toMatchObject({ finding: 'unclear', standardised: null, comparable: 0, parts: { foods: 0.59 } });
  expect(wordsOf(apart)).toContain('No food was sampled in the same way');
  expect(compared(stated(100, 60, later('eel')))).toMatchObject({ rate: 0.6, change: null, finding: 'unclear' });
});

it('finds a change from none failing to all, and leaves follow-ups out', () => {
  const before = [stated(30, 30, earlier('ham')), stated(50, 50, later('ham', { strategy: 'follow-up' }))];
  expect(compared(...before, stated(30, 0, later('ham')))).toMatchObject({ rate: 0, failures: 50, finding: 'better' });
});

it('gives one food’s standardised rates as its crude ones', () => {
  const item = compared(stated(80, 5, earlier('ham')), stated(300, 40, later('ham')));
  const near = (ends) => ends.map((end) => expect.closeTo(end, 9));
  expect(item.standardised).toMatchObject({ interval: near(item.interval), changeInterval: near(item.changeInterval) });
});
