import { expect, test } from 'vitest';
import { findRuns } from '../../../src/domain/alerts/runs.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { datasetOf, day, numbered, times } from '../../support/synthetic.ts';

const reported = (days, verdict, count, [category, food] = ['grain', 'rice'], producer = undefined) =>
  times(count, (index) => ({
    sampledOn: day(days),
    verdict,
    attributes: { 通报单位: 'North', 食品大类: category, 食品细类: food, producer: producer ?? `firm ${index}` },
  }));
const OIL = ['oils', 'olive oil'];

test.each([
  ['a category with no pass', [reported(0, 'pass', 30), reported(0, 'fail', 4, OIL)], [4]],
  ['a category of one producer', [reported(0, 'pass', 30), reported(0, 'fail', 4, OIL, 'Acme')], []],
  ['a food whose category has passes', [reported(0, 'pass', 30), reported(0, 'fail', 4, ['grain', 'oats'])], []],
  ['a lone failure beside a run', [reported(0, 'pass', 30), reported(1, 'fail', 1), reported(2, 'fail', 3)], [1, 3]],
  ['a lone failure with no run', [reported(0, 'pass', 30), reported(1, 'fail', 1)], []],
  [
    'a lone failure where days are small',
    [reported(0, 'pass', 2), reported(1, 'fail', 1), reported(2, 'fail', 3)],
    [3],
  ],
])('whether only failures were published: %s', (_, days, sizes) => {
  const { table, attributes } = datasetOf(numbered(days.flat()));
  expect(findRuns([table], attributes, createRules({})).map(({ samples }) => samples.length)).toEqual(sizes);
});
