import { expect, test } from 'vitest';
import { resultKind } from '../../../src/domain/alerts/kinds/result.ts';
import { prepareScan } from '../../../src/domain/alerts/scan.ts';
import { chronicExposure } from '../../../src/domain/harm/chronic.ts';
import { figuresAt } from '../../../src/domain/harm/columns.ts';
import { intakeOf } from '../../../src/domain/harm/intake.ts';
import { summariseHarm } from '../../../src/domain/harm/summary.ts';
import { harmOf, worstHarm } from '../../../src/domain/harm/working.ts';
import { applyChanges } from '../../../src/domain/risk/corrections.ts';
import { learnWeights } from '../../../src/domain/risk/weights.ts';
import { createRules } from '../../../src/domain/samples/rules.ts';
import { inEnglish } from '../../../src/messages/index.ts';
import { DOSES, PORTIONS, referenceOf } from '../../support/reference.ts';
import { datasetOf, numbered, result } from '../../support/synthetic.ts';

const rules = createRules({}, [], await referenceOf({ doses: `${DOSES}Blankazine,,,\n`, portions: PORTIONS }));
const of = (food: string, ...results) => ({ attributes: { food }, results });
const everything = () => true;

function worstOf(food: string, ...results) {
  const { harm } = datasetOf(numbered([of(food, ...results)]), rules);
  return harm!.samples.worst[0]! < 0 ? null : figuresAt(harm!, harm!.samples.worst[0]!);
}

test.each([
  ['Table grapes', 243.1],
  ['avocados', 50.1],
  ['Blueberries', 30.4],
])('1 mg/kg in %s gives PRIMo’s %d% of the ARfD', (food, percent) => {
  const { gramsToArfd, percentOfArfd, reachesArfd } = worstOf(food, result('examplamid', 1))!;
  expect(percentOfArfd).toBeCloseTo(percent, 1);
  expect([gramsToArfd, reachesArfd]).toEqual([450, percent > 100]);
});

test('a unit’s weight decides the case, and the variability factor where none is given', () => {
  const intake = (unitWeightG: number, variabilityFactor?: number) =>
    intakeOf({ food: '', population: '', bodyWeightKg: 10, largePortionG: 200, unitWeightG, variabilityFactor });
  expect(intake(24, 7)).toMatchObject({ case: '1', gramsPerKg: 20 });
  expect(intake(100)).toMatchObject({ case: '2a', variabilityFactor: 7, gramsPerKg: 80 });
  expect(intake(300)).toMatchObject({ case: '2b', variabilityFactor: 5, gramsPerKg: 100 });
});

test.each([
  [
    { value: '4500', unit: 'µg/kg' },
    { status: 'assessed', gramsToArfd: 100, percentOfArfd: null, reachesArfd: true },
  ],
  [{ value: '4.4 ppm' }, { gramsToArfd: 102.3, reachesArfd: false }],
  [
    { value: '1', unit: 'mg/L' },
    { status: 'unknown', gramsToArfd: null },
  ],
  [{ value: '1', unit: 'mg/kg dry matter' }, { status: 'unknown' }],
  [{ value: '1' }, { status: 'unknown' }],
  [{ analyte: 'fictiphos', value: 'detected' }, { status: 'no-safe-dose' }],
  [{ analyte: 'mockazole', value: '1 mg/kg' }, { status: 'no-acute-dose' }],
  [{ analyte: 'blankazine', value: '1 mg/kg' }, { status: 'unknown' }],
])('%j is %j', (written, figures) => {
  expect(worstOf('tea', { analyte: 'examplamid', ...written })).toMatchObject(figures);
});

test('a sample’s worst result reaches the ARfD, or else has no safe dose, and is never a non-detect', () => {
  const banned = result('fictiphos', 0.01);
  expect(worstOf('tea', banned, result('examplamid', 9))).toMatchObject({ gramsToArfd: 50 });
  expect(worstOf('tea', result('examplamid', 1), banned)).toMatchObject({ status: 'no-safe-dose' });
  expect(worstOf('tea', result('fictiphos', '<0.01', '1'), result('examplamid', 1))).toMatchObject({
    gramsToArfd: 450,
  });
  expect(worstOf('tea', result('fictiphos', 'ND'))).toBeNull();
});

test('a summary counts harm whatever the verdict, and lists the gravest first', () => {
  const samples = numbered([
    of('tea', result('fictiphos', 1, '2')),
    of('Table grapes', result('examplamid', 2, '1')),
    of('Table grapes', result('examplamid', 1, '1'), result('other', 1, '2')),
    of('Avocados', result('examplamid', 1, '0.1')),
  ]);
  expect(summariseHarm(datasetOf(samples, rules), rules, everything)).toMatchObject({
    samples: { all: 4, aboveArfd: 2, aboveArfdNotFailing: 1, noSafeDose: 1 },
    findings: { assessed: 3, unknown: 1 },
    concerns: [
      { food: 'Table grapes', samples: 2, notFailing: 1, worstSample: 'S00001', percentOfArfd: 486.1 },
      { food: 'tea', status: 'no-safe-dose' },
    ],
  });
});

test('a dose sets the default severity, and an expert’s wins', () => {
  const found = ['examplamid', 'fictiphos', 'mockazole'].map((analyte) => result(analyte, 1, '2'));
  const weights = learnWeights(datasetOf(numbered([of('tea', ...found)]), rules));
  expect(weights.analytes.map(({ severity }) => severity)).toEqual([2, 4, 1]);
  expect(applyChanges(weights, [{ analyte: 'fictiphos', severity: 1 }]).analytes[1]).toMatchObject({
    severity: 1,
    defaultSeverity: 4,
  });
});

test('harm raises an alert whatever the verdict, by the portion where there is one', () => {
  const samples = numbered([
    of('Table grapes', result('examplamid', 1, '2')),
    of('Avocados', result('examplamid', 1, '2')),
    of('tea', result('examplamid', 9, '10'), result('other', 3, '2')),
    of('tea', result('examplamid', 4, '10'), result('fictiphos', 1, '2')),
    of('tea', result('fictiphos', 3, '2')),
  ]);
  const found = (own = {}) =>
    resultKind.detection!.find(
      prepareScan({ dataset: datasetOf(samples, rules), rules, settings: { rules: own }, corrections: [] }),
    ).candidates;
  const met = (own?: object) =>
    found(own).map(({ samples, report }) => `${samples} ${report.rules} ${report.segment.analyte}`);
  expect(met()).toEqual(['S00000 harm examplamid', 'S00002 harm examplamid', 'S00004 severe fictiphos']);
  expect(met({ harm: { percentOfArfd: 50, gramsToArfd: 40 }, severe: { enabled: false } })).toEqual([
    'S00000 harm examplamid',
    'S00001 harm examplamid',
  ]);
  expect(met({ harm: { analytes: ['other'] } })).toEqual(['S00004 severe fictiphos']);
  const [passing, failing] = found().map(({ report, evidence }) => inEnglish(resultKind.message(report, evidence)));
  expect(passing).toMatch(/does not fail.* 243.1% of the acute reference dose/);
  expect(failing).toMatch(/fails on "other".* 50 g of it/);
});

const diets = await referenceOf({
  doses: DOSES,
  portions:
    'food,population,body_weight_kg,mean_daily_g\nApples,adults,50,200\nApples,children,10,100\nPears,children,10,50\n',
});

function exposureOf(samples, settings = {}) {
  const withDiets = createRules(settings, [], diets);
  return chronicExposure(datasetOf(numbered(samples), withDiets), withDiets, everything);
}

test('chronic exposure sums the foods, with non-detects at zero and at their limits', () => {
  const tested = (food: string, value: string) => of(food, result('examplamid', value, '5'), result('other', 'ND'));
  const { items, samples, withoutIntake } = exposureOf([
    ...['0.4', '<0.02', '<0.02', '<0.04'].map((value) => tested('Apples', value)),
    ...['0.2', 'ND'].map((value) => tested('Pears', value)),
    of('Apples', result('other', 'ND')),
    { ...tested('Apples', '4'), strategy: 'follow-up' },
    tested('tea', '3'),
  ]);
  expect([samples, withoutIntake]).toEqual([7, 1]);
  // Apples: 0.1 to 0.12 mg/kg × 10 g/kg. Pears, where ND takes the highest limit: 0.1 to 0.12 × 5. The ADI is 0.01.
  expect(items).toMatchObject([
    {
      population: 'children',
      percentOfAdi: { lower: 15, upper: 18 },
      foods: [{ food: 'Apples', samples: 4, findings: 1, meanMgPerKg: { lower: 0.1, upper: 0.12 } }, { food: 'Pears' }],
    },
  ]);
});

test('where only findings are listed, the other samples count as zero, and there is no upper bound', () => {
  const samples = [
    of('Apples', result('examplamid', 0.4)),
    of('Apples'),
    of('Apples'),
    of('Apples', result('other', 1)),
  ];
  expect(exposureOf(samples).items).toMatchObject([{ percentOfAdi: { lower: 10, upper: null } }]);
  expect(exposureOf(samples, { scope: { other: { analytes: ['other'] } } }).items[0]!.percentOfAdi.lower).toBe(40);
});

test('results by volume stay out of chronic exposure, and so do their reporting limits', () => {
  const inJuice = (value: string) => of('Apples', { analyte: 'examplamid', value, unit: 'mg/L' });
  const byWeight = ['0.2', '<0.02'].map((value) => of('Apples', result('examplamid', value)));
  expect(exposureOf([...byWeight, inJuice('<5'), inJuice('7')]).items[0]!.foods).toMatchObject([
    { samples: 2, unmeasured: 1, meanMgPerKg: { lower: 0.1, upper: 0.11 } },
  ]);
});

test('a sample with no finding has a harm too, which never says that a substance has no safe dose', () => {
  const harmOfSample = (...results) =>
    worstHarm(
      results.map((one) => harmOf(one.analyte, rules.judgeResult(one, undefined), rules.doseOf(one.analyte), null)),
    );
  const [banned, clean] = [result('fictiphos', '<0.01'), result('examplamid', 'ND')];
  const nothing = { gap: 'not-found', gramsToArfd: null, reachesArfd: false };
  expect(harmOfSample(banned, clean)).toMatchObject({ ...nothing, status: 'assessed', analyte: 'examplamid' });
  expect(harmOfSample(banned)).toMatchObject({ ...nothing, status: 'unknown', analyte: null });
  expect(harmOfSample()).toMatchObject({ ...nothing, status: 'unknown' });
  expect(harmOfSample(clean, result('mockazole', 1))).toMatchObject({ status: 'no-acute-dose', gap: null });
});

test('an ordinary part of food is not made grave by being no approved pesticide', async () => {
  const doses = `${DOSES}Ethanol,Not approved,,\nCaffeine,Not approved,,\n`;
  const found = ['Ethanol', '咖啡因', 'fictiphos'].map((analyte) => result(analyte, 1, '2'));
  const dataset = datasetOf(numbered([of('tea', ...found)]), createRules({}, [], await referenceOf({ doses })));
  const grave = learnWeights(dataset).analytes.filter(({ severity }) => severity > 1);
  expect(grave).toMatchObject([{ key: 'fictiphos' }]);
});
