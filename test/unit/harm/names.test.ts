import { expect, test } from 'vitest';
import { foodLevel } from '../../../src/domain/reference/hierarchy.ts';
import { indexByNames } from '../../../src/domain/reference/name-index.ts';
import { rollUp } from '../../../src/domain/reference/roll-up.ts';
import { unmatchedNames } from '../../../src/domain/reference/unmatched.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { ecfOf, FOODS, referenceOf } from '../../support/reference.ts';
import { datasetOf, numbered, result, sample } from '../../support/synthetic.ts';

const SUBSTANCES = [
  'Boscalid (formerly nicobifen)',
  'Carbendazim',
  'Chlorates (incl. Mg chlorates)',
  'Chlorpyrifos',
  'Chlorpyrifos-methyl',
  'Didecyldimethylammonium chloride (DDAC)',
  'Endosulfan',
  'lambda-Cyhalothrin',
  'Mepiquat chloride',
  'Methyl bromide',
  'Oil (light)',
  'Oil (heavy)',
  'Propamocarb',
  'Sodium chloride',
];
const reference = await referenceOf({
  doses: ['substance,cas,arfd', ...SUBSTANCES.map((name) => `${name},,1`), 'Examplamid,11-22-3,1'].join('\n'),
  foods: FOODS,
  analytes: ecfOf('PARAM', [
    { code: 'R1', name: 'Fungicides', parents: { PARAM: 'root' } },
    {
      code: 'R2',
      name: 'Carbendazim',
      parents: { PARAM: 'R1' },
      attributes: { otherNames: ['Mecarzole'], CAS: ['10-20-3'] },
    },
    { code: 'R3', name: 'Aminobenzimidazole', parents: { PARAM: 'R2' } },
    { code: 'R4', name: 'Sampleamide (sum of isomers)', parents: { PARAM: 'R1' }, attributes: { CAS: ['11-22-3'] } },
  ]),
});

function substanceOf(analyte: string, analyteAliases = {}) {
  const rules = createRules({ analyteAliases }, [], reference);
  return rules.doseOf(rules.nameAnalyte(analyte).name)?.substance;
}

test.each([
  ['BOSCALID', 'Boscalid (formerly nicobifen)'],
  ['nicobifen', 'Boscalid (formerly nicobifen)'],
  ['carbendazim (sum)', 'Carbendazim'],
  ['Carbendazim (MBC)', 'Carbendazim'],
  ['Carbendazim and benomyl (sum of both (free), expressed as carbendazim)', 'Carbendazim'],
  ['chlorate', 'Chlorates (incl. Mg chlorates)'],
  ['sodium chlorate', 'Chlorates (incl. Mg chlorates)'],
  ['毒死蜱', 'Chlorpyrifos'],
  ['chlorpyrifos methyl (parent only)', 'Chlorpyrifos-methyl'],
  ['DDAC (sum)', 'Didecyldimethylammonium chloride (DDAC)'],
  ['Cyhalothrin, Lambda', 'lambda-Cyhalothrin'],
  ['mepiquat', 'Mepiquat chloride'],
  ['Propamocarb hydrochloride', 'Propamocarb'],
  ['R2', 'Carbendazim'],
  ['Mecarzole', 'Carbendazim'],
  ['Sampleamide', 'Examplamid'],
])('%s has the dose of %s', (analyte, substance) => {
  expect(substanceOf(analyte)).toBe(substance);
});

test.each([
  'boscalit',
  'Chlorpyrifos oxon',
  'Chlorpyrifos (oxon)',
  'CHLORPYRIFOS (OXON)',
  'CHLORPYRIFOS (METHYL)',
  'ENDOSULFAN (SULFATE)',
  'Endosulfan (ALPHA)',
  'Endosulfan sulfate',
  'Endosulfan (II)',
  'Aminobenzimidazole',
  'sodium',
  'methyl',
  'Oil',
])('%s has no dose', (analyte) => expect(substanceOf(analyte)).toBeUndefined());

test('an alias mends a name, and one that leads away from the table’s name keeps the dose', () => {
  expect(substanceOf('boscalit', { boscalit: 'boscalid' })).toBe('Boscalid (formerly nicobifen)');
  expect(substanceOf('Propamocarb', { Propamocarb: 'P-17' })).toBe('Propamocarb');
});

test('the limit of the narrowest group reaches a food or an analyte', () => {
  const limits = [
    { analyte: 'carbendazim', food: 'Fruit', limit: '3' },
    { analyte: 'carbendazim', food: 'Pome fruits', limit: '2' },
    { analyte: 'R2', food: 'F4', limit: '1' },
    { analyte: 'Fungicides', limit: '9' },
  ].map((row) => ({ ...row, unit: 'mg/kg' }));
  const rules = createRules({}, limits, reference);
  const limitOf = (food: string, analyte = 'carbendazim') =>
    rules.judgeAlone(sample({ attributes: { food }, results: [result(analyte, 1)] })).results[0]!.judged.limit;
  expect(['F3', 'f3#F21.A07SE', 'apples', 'Pears', 'F5', 'rice'].map((food) => limitOf(food))).toEqual([
    '2',
    '2',
    '2',
    '1',
    '3',
    '9',
  ]);
  expect(limitOf('F3', 'Mecarzole')).toBe('2');
  // A metabolite is listed under its substance, but is no member of it.
  expect(limitOf('F3', 'R3')).toBe('9');
});

test('samples roll up the hierarchy, and what the catalogue lacks is listed', () => {
  const rules = createRules({}, [], reference);
  const dataset = datasetOf(
    numbered([
      { attributes: { food: 'F3', site: 'F3' }, results: [result('R2', 2, '1'), result('R4', 2, '1')] },
      { attributes: { food: 'apples' }, results: [result('R2', 0.5, '1'), result('R4', 'ND', '1')] },
      ...['F5', 'rice', 'tea', 'tea'].map((food) => ({ attributes: { food } })),
    ]),
    rules,
  );
  expect(dataset.attributes.slice(0, 2).map(({ values }) => values)).toEqual([
    ['Apples', 'Table grapes', 'rice', 'tea'],
    ['F3'],
  ]);
  const counts = (kind) =>
    rollUp(kind, dataset, rules, () => true).map(({ name, samples, failures }) => `${name} ${failures}/${samples}`);
  expect(counts('foods')).toEqual(['Fruit 1/3', 'Pome fruits 1/2', 'Apples 1/2', 'Table grapes 0/1']);
  expect(counts('analytes')).toEqual(['Fungicides 1/2', 'Carbendazim 1/2', 'Sampleamide (sum of isomers) 1/1']);
  expect(foodLevel(dataset, rules, 'food_level_3')!.values).toEqual(['Apples', 'Table grapes']);
  expect(foodLevel(dataset, rules, 'food_level_2')!.values).toEqual(['Pome fruits', 'Table grapes']);
  expect(unmatchedNames('foods', dataset, rules)).toMatchObject({
    matched: 3,
    names: [
      { name: 'tea', count: 2 },
      { name: 'rice', count: 1 },
    ],
  });
});

test('an index that is built in steps answers rightly between them, and reads each name once', () => {
  const read: string[] = [];
  const index = indexByNames(['a', 'b', 'c'], String, [(name) => (read.push(name) ? [name] : [])]);
  for (const _ of index.build()) {
    expect(read).toEqual(['a']);
    expect(index('c')).toBe('c');
  }
  expect(read).toEqual(['a', 'b', 'c']);
});
