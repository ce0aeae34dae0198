// Seeded simulations on counts. A bound is the stated rate, plus three standard errors of the simulation.
import { expect, it } from 'vitest';
import { standardise } from '../../../src/domain/analysis/standardise.ts';
import { seededRandom } from '../../../src/numeric/random.ts';
import { adjustForFalseDiscoveries, normalTail } from '../../../src/numeric/significance.ts';
import { stratifiedTest } from '../../../src/numeric/stratified-test.ts';
import { times } from '../../support/synthetic.ts';

const random = seededRandom(18);
const boundOf = (rate, runs) => rate + 3 * Math.sqrt((rate * (1 - rate)) / runs);
const shareOf = (runs, happens) => times(runs, happens).filter(Boolean).length / runs;

function drawn(samples, rate) {
  let failures = 0;
  for (let sample = 0; sample < samples; sample++) if (random() < rate) failures++;
  return { samples, failures };
}

/** Three foods of different rates, each sampled very unevenly over time. `ratio` multiplies the rates after the first time. */
function segment(moments, ratio = 1) {
  return [0.01, 0.05, 0.25].map(
    (rate) =>
      new Map(moments.map((time) => [time, drawn(1 + Math.floor(120 * random() ** 3), rate * (time ? ratio : 1))])),
  );
}

const findingsIn = (segments, continuity) =>
  adjustForFalseDiscoveries(segments.map((strata) => stratifiedTest(strata, continuity)?.pValue ?? null)).map(
    (pValue) => pValue !== null && pValue <= 0.05,
  );

it.each([
  ['two periods', [0, 1], 0.5],
  ['a trend', [0, 30, 60, 900], 0],
])('finds anything in at most one list of 20 where nothing changed: %s', (_, moments, continuity) => {
  const list = () => times(15, () => segment(moments));
  expect(shareOf(600, () => findingsIn(list(), continuity).includes(true))).toBeLessThan(boundOf(0.05, 600));
});

it('finds many real changes, with few false ones among them', () => {
  const lists = times(100, () =>
    findingsIn(
      times(20, (index) => segment([0, 1], index < 5 ? 3 : 1)),
      0.5,
    ),
  );
  const count = (from, to) => lists.flatMap((found) => found.slice(from, to)).filter(Boolean).length;
  expect(count(0, 5) / 500).toBeGreaterThan(0.25);
  expect(count(5, 20) / count(0, 20)).toBeLessThan(0.05);
});

it('is not misled by one failure among a few late samples, as the normal tail is', () => {
  const series = new Map([
    [0, { samples: 500, failures: 4 }],
    [1461, { samples: 10, failures: 1 }],
  ]);
  const { z, pValue } = stratifiedTest([series]);
  expect(2 * normalTail(z)).toBeLessThan(0.005);
  expect(pValue).toBeGreaterThan(0.05);
});

it('has intervals for the standardised change that hold the truth 95% of the time', () => {
  function misses() {
    const [low, high] = standardise(segment([0, 1]).map((series) => [...series.values()])).changeInterval;
    return !(low <= 0 && high >= 0);
  }
  const share = shareOf(2000, misses);
  expect(share).toBeLessThan(boundOf(0.05, 2000));
  expect(share).toBeGreaterThan(0.01);
});
