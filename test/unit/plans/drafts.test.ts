import { expect, it } from 'vitest';
import { presentPlan } from '../../../src/domain/plans/plan.ts';
import { draftPlan } from '../../../src/features/plans/draft-plan.ts';
import { ENGLISH, wordAll } from '../../../src/messages/index.ts';
import { sum } from '../../../src/numeric/statistics.ts';
import { forecasterOf, market } from '../../support/forecasts.ts';
import { day, result, times } from '../../support/synthetic.ts';

/** Half of the vine leaves failed, in one June long ago. */
const vineLeaves = times(20, (at) => ({
  id: `V${at}`,
  sampledOn: '2019-06-10',
  attributes: { food: 'Vine leaves', origin: 'Corve' },
  results: [result('tin', at % 2 ? 2 : 0.1, '1')],
}));
const entries = [...vineLeaves, ...market({ samples: 2000 })];
const { knowledge } = forecasterOf(entries);

async function plan(request, known = knowledge) {
  return wordAll(presentPlan(await draftPlan(known, { by: 'food', date: day(730), ...request })), ENGLISH);
}
const linesOf = ({ items }, food) => items.filter(({ segment }) => segment.food === food);
const samplesOf = (made, food) => sum(linesOf(made, food).map(({ samples }) => samples));

it('plans a risky food that is long unseen, in its season, and lists what it leaves out', async () => {
  const made = await plan({ budget: 100, randomShare: 0 });
  const [line] = linesOf(made, 'Vine leaves');
  expect(line).toMatchObject({ lastSampled: '2019-06-10', reason: expect.stringContaining('10 of 20 failed') });
  expect([line.samples > 10, line.analytes[0]]).toEqual([true, 'tin']);
  // It was taken in one year only, so half of its samples are spread evenly.
  expect(line.months.find(({ month }) => month === '2024-06').samples / line.samples).toBeCloseTo(0.5 + 0.5 / 12, 1);
  expect(line.detectionChance).toBeCloseTo(1 - (1 - line.probability) ** line.samples);
  expect(made.leftOut.at(-1)).toMatchObject({
    segment: { food: 'Pears' },
    lastSampled: expect.stringMatching(/^2023-12/),
  });
  const [low, high] = made.expectedFailuresInterval;
  expect([low < made.expectedFailures, made.expectedFailures < high, made.notes]).toEqual([true, true, []]);
});

it('gives a month that the period cuts only its part of the samples', async () => {
  const [line] = linesOf(await plan({ budget: 400, randomShare: 0, date: '2024-06-04' }), 'Vine leaves');
  const shareIn = (wanted) => line.months.find(({ month }) => month === wanted).samples / line.samples;
  const june = 0.5 + 0.5 / 12;
  expect(shareIn('2024-06')).toBeCloseTo((june * 27) / 30, 1);
  expect(shareIn('2025-06')).toBeCloseTo((june * 3) / 30, 1);
});

it('does not trust one survey’s month more for years that it does not look at', async () => {
  const older = [2013, 2014, 2015].map((year) => ({ ...vineLeaves[0], id: `O${year}`, sampledOn: `${year}-02-10` }));
  const known = forecasterOf([...older, ...entries]).knowledge;
  const [{ months, samples }] = linesOf(await plan({ budget: 400, randomShare: 0 }, known), 'Vine leaves');
  expect(months.find(({ month }) => month === '2024-06').samples / samples).toBeCloseTo(0.5 + 0.5 / 12, 1);
});

it('severity moves a plan for harm, and not one for failures', async () => {
  const graver = forecasterOf(entries, { changes: [{ analyte: 'lead', severity: 10 }] }).knowledge;
  const okra = async (objective, known) => samplesOf(await plan({ budget: 200, objective }, known), 'Okra');
  expect(await okra('failures', graver)).toBe(await okra('failures', knowledge));
  expect(await okra('harm', graver)).toBeLessThan((await okra('harm', knowledge)) - 20);
});

it('a plan for prevalence is all random, and says if it reaches its precision', async () => {
  const whole = await plan({ objective: 'prevalence', by: undefined });
  expect(whole).toMatchObject({
    samples: 299,
    randomSamples: 299,
    items: [{ detectableRate: expect.closeTo(0.01, 3) }],
  });
  const short = await plan({ objective: 'prevalence', detect: 0.05, budget: 100 });
  expect(short.items.map(({ samples }) => samples)).toEqual([20, 20, 20, 20, 20]);
  expect(short.notes).toEqual([expect.stringMatching(/not reached. It needs 295/)]);
});

it('says what rests on corrections, and when the data is stale', async () => {
  const corrected = forecasterOf(entries, { changes: [{ attribute: 'food', value: 'pears', weight: 8 }] }).knowledge;
  const made = await plan({ budget: 100, date: day(1000) }, corrected);
  const [{ samples, probability, uncorrectedProbability }] = linesOf(made, 'Pears');
  expect(made.fromCorrections).toBeGreaterThanOrEqual(samples * (probability - uncorrectedProbability) - 1e-9);
  expect(made.fromCorrections).toBeGreaterThan(1);
  expect(made.notes).toEqual([expect.stringContaining('stale'), expect.stringContaining('corrections')]);
  expect((await plan({ budget: 100 })).fromCorrections).toBe(0);
});

it('warns when a limit behind the plan has been raised for another food', async () => {
  const rice = (days, limit) => ({
    id: `R${days}`,
    sampledOn: day(days),
    attributes: { food: 'Rice' },
    results: [result('tin', 0.1, limit)],
  });
  const dated = [...entries, rice(300, '1'), rice(600, '20')].sort((a, b) => a.sampledOn.localeCompare(b.sampledOn));
  const { notes } = await plan({ budget: 100 }, forecasterOf(dated).knowledge);
  expect(notes).toEqual([expect.stringContaining('"tin" has been raised for 1 food since 2023-08-24')]);
});
