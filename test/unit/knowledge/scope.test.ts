import { expect, test } from 'vitest';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { datasetOf, day, numbered, result } from '../../support/synthetic.ts';

const SAMPLES = numbered([
  { attributes: { food: 'Rice' }, results: [result('cadmium', 0.1, '0.2'), result('lead', 'ND', '0.2')] },
  { attributes: { food: 'rice' }, sampledOn: day(10) },
  { attributes: { food: 'Pears' }, sampledOn: day(11), results: [result('captan', 1, '5')] },
  { sampledOn: day(12) },
]);

/** What each sample's methods test for. */
function tested(methods) {
  const { analytes, scope } = datasetOf(SAMPLES, createRules({ scope: methods }));
  const namesIn = (set) => (scope.analytes[set] ?? []).map((code) => analytes.keys[code]);
  return Array.from(scope.ofSample, (set) => namesIn(set).sort().join());
}

test('methods add up, each on the samples that meet all its conditions', () => {
  const metals = { analytes: ['镉', 'never found'], attributes: { food_group: ['Cereals'] } };
  const screen = { analytes: ['Captan'], from: day(10), to: day(11) };
  expect(tested({ metals, screen })).toEqual(['cadmium', 'cadmium,captan', 'captan', '']);
  expect(tested({ all: { analytes: ['*'] } })).toEqual(SAMPLES.map(() => 'cadmium,captan,lead'));
});

test.each([{ food: ['Oats'] }, { method: ['GC'] }])(
  'a condition that names nothing covers nothing: %j',
  (attributes) => {
    expect(tested({ method: { analytes: ['*'], attributes } })).toEqual(['', '', '', '']);
  },
);
