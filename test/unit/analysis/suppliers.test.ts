import { expect, it } from 'vitest';
import { controlLimits, funnelOf } from '../../../src/domain/analysis/funnel.ts';
import { expectedRates, rateSuppliers } from '../../../src/domain/analysis/suppliers.ts';
import { seededRandom } from '../../../src/numeric/random.ts';
import { poissonTails } from '../../../src/numeric/significance.ts';
import { sum } from '../../../src/numeric/statistics.ts';
import { frameFor } from '../../support/analysis.ts';
import { stated, times } from '../../support/synthetic.ts';

const from = (packer, food) => ({ attributes: { packer, food } });

function rated(parts) {
  const [frame, all] = [frameFor(parts), () => true];
  const packer = frame.dataset.attributes.find(({ key }) => key === 'packer');
  return rateSuppliers(frame, expectedRates(frame, all), packer, all);
}

const suppliers = rated([
  ...stated(400, 120, from('Large', 'herbs')),
  ...stated(50, 15, { attributes: { food: 'herbs' } }),
  ...stated(50, 15, from('None stated', 'herbs')),
  ...times(10, (index) => stated(100, 1, from(`Usual ${index}`, 'apples'))).flat(),
  ...stated(40, 12, from('Careless', 'apples')),
  ...stated(1, 1, from('Unlucky', 'apples')),
  ...stated(5, 5, { ...from('Listed', 'apples'), strategy: 'failures-only' }),
]);
const named = (name) => suppliers.find(({ supplier }) => supplier === name);

it('takes neither size nor a risky food for a bad supplier', () => {
  expect(named('Large')).toMatchObject({ failures: 120, ratio: expect.closeTo(1, 9), finding: 'unclear' });
  expect(suppliers.filter(({ finding }) => finding !== 'unclear')).toEqual([suppliers[0]]);
  expect(suppliers[0]).toMatchObject({ supplier: 'Careless', expectedFailures: expect.closeTo((40 * 23) / 1041, 9) });
});

it('shrinks one failure of one sample nearly away', () => {
  expect(named('Unlucky').ratio).toBeGreaterThan(named('Careless').ratio);
  expect(named('Unlucky').shrunkRatio).toBeLessThan(2);
  expect(named('Careless').shrunkInterval[0]).toBeGreaterThan(2);
});

it('finds nothing on under five failures, however unlikely they are', () => {
  const [first] = rated([...stated(4, 4, from('Tiny', 'milk')), ...stated(900, 0, from('Large', 'milk'))]);
  expect(first).toMatchObject({ supplier: 'Tiny', pValue: expect.closeTo(0, 6), finding: 'unclear' });
});

it('gives no ratio from a list of failures', () => {
  expect(named('Listed')).toMatchObject({ failures: 5, ratio: null, shrunkRatio: null, finding: 'unclear' });
});

it('finds nobody among suppliers that are all alike', () => {
  const random = seededRandom(3);
  const parts = times(3000, (index) => ({
    ...from(`P${Math.floor(200 * random() ** 3)}`, index % 2 ? 'herbs' : 'apples'),
    verdict: random() < (index % 2 ? 0.3 : 0.02) ? 'fail' : 'pass',
  }));
  expect(rated(parts).filter(({ finding }) => finding !== 'unclear')).toEqual([]);
});

it('marks each supplier with a ratio once in the funnel', () => {
  const { items } = funnelOf(suppliers);
  expect([items.length, sum(items.map(({ others }) => 1 + others))]).toEqual([4, 13]);
  expect(funnelOf([])).toEqual({ items: [], limits: [] });
});

it.each([0.02, 0.9, 12, 400])('draws the lines where the Poisson tails are, with %d expected', (expected) => {
  const [low, high] = controlLimits(expected, 0.025);
  for (let count = 0; count < 2 * expected + 10; count++) {
    const { atMost, atLeast } = poissonTails(count, expected);
    expect([count / expected < low, count / expected > high]).toEqual([atMost < 0.025, atLeast < 0.025]);
  }
});
