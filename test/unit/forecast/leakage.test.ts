import { expect, it } from 'vitest';
import { prepareTraining } from '../../../src/domain/forecast/learning.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { ENGLISH, wordAll } from '../../../src/messages/index.ts';
import { seededRandom } from '../../../src/numeric/random.ts';
import { fails, market } from '../../support/forecasts.ts';
import { datasetOf, times } from '../../support/synthetic.ts';

const entries = market({ samples: 1500 });

function excludedWith(more, samples = entries) {
  const random = seededRandom(4);
  const described = samples.map((entry) => ({
    ...entry,
    attributes: { ...entry.attributes, ...more(fails(entry), random(), entry) },
  }));
  return prepareTraining(datasetOf(described), createRules({})).excluded;
}

it.each([
  ['recorded mostly for failures', (fail, chance) => chance < (fail ? 0.9 : 0.2) && { extra: `brand ${chance}` }],
  ['recorded mostly for passes', (fail, chance) => chance < (fail ? 0.1 : 0.9) && { extra: 'certified' }],
  ['recorded for some failures only', (fail, chance) => fail && chance < 0.4 && { extra: 'recalled' }],
  ['the verdict in other words', (fail) => ({ extra: fail ? 'destroyed' : 'released' })],
  ['free text on failures', (fail, chance) => ({ extra: fail ? `case ${chance}` : 'none' })],
  ['a number that the verdict set', (fail, chance) => ({ extra: fail ? 500 + chance : chance })],
])('leaves out an attribute that is %s', (_, more) => {
  expect(wordAll(excludedWith(more), ENGLISH)).toMatchObject([
    { attribute: 'extra', reason: expect.stringContaining('gives the verdict away') },
  ]);
});

it.each([
  ['a strong predictor', (fail, chance) => ({ extra: chance < (fail ? 0.8 : 0.05) ? 'strict' : 'lenient' })],
  ['a telling number', (fail, chance) => ({ extra: chance + (fail ? 0.6 : 0) })],
  ['different for every sample', (_, chance) => ({ extra: `lot ${chance}` })],
  ['recorded only for a risky food', (_, chance, { attributes }) => attributes.food === 'Okra' && { extra: chance }],
])('keeps an attribute that is %s', (_, more) => {
  expect(excludedWith(more)).toEqual([]);
});

it('keeps a food that always fails', () => {
  const rate = ({ food }) => (food === 'Okra' ? 1 : 0.01);
  expect(excludedWith(() => ({}), market({ samples: 600, rate }))).toEqual([]);
});

it('says so when there are more attributes than it uses', () => {
  const wide = (_, chance) => Object.fromEntries(times(45, (at) => [`column ${at}`, chance]));
  const excluded = excludedWith(wide, entries.slice(0, 200)).map(({ attribute }) => attribute);
  expect(excluded).toHaveLength(9);
  expect(excluded).not.toContain('food');
});
