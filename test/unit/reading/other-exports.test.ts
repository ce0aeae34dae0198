import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { createAnalyteNamer } from '../../../src/domain/results/analytes.ts';
import { codesOf, entriesOf, outcomesOf, read, workbookOf } from './uploads.ts';

const file = (header: string, ...rows: string[]) => [
  `id,date,${header}`,
  ...rows.map((row, at) => `${at + 1},2024-03-14,${row}`),
];
const doubted = (lines: string[]) => read(lines).errors.map(({ column }) => column);

describe('a failure does not pass', () => {
  it('by taking the sign of its limit', () => {
    const lines = file('analyte,Result,Unit,Operator,Limit', 'Lead,0.8,mg/kg,<,0.5', 'Protein,2,%,>,3');
    expect(doubted(lines)).toEqual(['Operator']);
    const settings = { columns: { Operator: 'limit_qualifier' as const } };
    expect(outcomesOf(lines, { settings }).flat()).toEqual(['Lead fail 1.6', 'Protein fail']);
  });

  it('where another column says that its limit is a minimum', () => {
    const lines = file('analyte,Result,Limit,Kind', 'Lead,0.8,0.5,Max', 'Protein,2,3,min');
    expect(outcomesOf(lines).flat()).toEqual(['Lead fail 1.6', 'Protein fail']);
  });

  it('where its retest has a column', () => {
    const lines = file('检验项目,检验结果,复检结果,标准值', '铅,0.3,0.8,0.5', '铅,0.4,/,0.5');
    expect(outcomesOf(lines).flat()).toEqual(['铅 pass 0.6', '铅 fail 1.6', '铅 pass 0.8']);
    expect(doubted(file('analyte,value,limit,Confirmed result', 'Lead,0.3,0.5,0.8'))).toEqual(['Confirmed result']);
  });

  it('as a word among columns of figures', () => {
    expect(outcomesOf(file('Lead (mg/kg),Salmonella in 25g', 'ND,Detected'))).toEqual([
      ['Lead pass', 'Salmonella in 25g unjudged'],
    ]);
    expect(doubted(file('Lead (mg/kg),Norovirus', 'ND,Positive'))).toEqual(['Norovirus']);
  });

  it('as the reporting limit of a non-detect', () => {
    expect(doubted(file('analyte,value,limit', 'Lead,"ND, 0.8",0.5'))).toEqual(['value']);
  });

  it('between two stray quotation marks', () => {
    const lines = file('food,analyte,value,limit', '",Lead,0.9,0.5', '",Lead,0.1,0.5');
    expect(codesOf(read(lines).errors)).toEqual(['unclosed-quote']);
  });

  it('where only number formats give the units', () => {
    const row = ['A', '2024-03-14', 'Lead', { t: 'n', v: 0.8, z: '0.0" mg/kg"' }, { t: 'n', v: 500, z: '0"µg/kg"' }];
    expect(outcomesOf(workbookOf({ Data: [['id', 'date', 'analyte', 'value', 'limit'], row] }))).toEqual([
      ['Lead fail 1.6'],
    ]);
  });
});

describe('no mapping is needed', () => {
  it.each([
    ['analyte,Final Result,Spec Limit', 'Lead,0.8,0.5'],
    ['analyte,Amount,Report Unit,Guideline', 'Lead,0.8,ppm,0.5'],
    ['analyte,Result,Unit,ML (µg/kg)', 'Lead,0.8,mg/kg,500'],
    ['analyte,Result,Min,Max', 'Lead,0.8,0,0.5'],
    ['analyte,Result,Limit,Outcome', 'Lead,0.8,0.5,Exceeds MRL'],
    ['analyte,Result,Limit,Comments', 'Lead,0.8,0.5,ok'],
    ['Lead (mg/kg),Lead limit (µg/kg)', '0.8,500'],
  ])('for %s', (header, row) => expect(outcomesOf(file(header, row))).toEqual([['Lead fail 1.6']]));

  it.each([
    ['Compliant?', 'Yes', 'No'],
    ['是否合格', '是', '否'],
    ['Status', 'Pass', 'Fail'],
  ])('for verdicts under %s', (header, ...rows) => {
    expect(entriesOf(file(header, ...rows)).map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
  });

  it('unless a loose name is not borne out', () => {
    expect(doubted(file('analyte,value,limit,Status', 'Lead,0.8,0.5,Accepted'))).toEqual(['Status']);
    expect(entriesOf(file('Specification,analyte,value', '500g,Lead,ND'))[0]!.results[0]!.limit).toBeUndefined();
    expect(entriesOf(file('analyte,value,Standard', 'Lead,ND,GB 2762'))[0]!.results[0]!.limit).toBeUndefined();
  });
});

it('counts from 1904 under a built-in Chinese date format', () => {
  const rows = [
    ['id', 'date', 'verdict'],
    ['A', { t: 'n', v: 45365 - 1462, z: 'm/d/yy' }, 'pass'],
  ];
  const parts = unzipSync(workbookOf({ Data: rows }, { date1904: true }));
  parts['xl/styles.xml'] = strToU8(strFromU8(parts['xl/styles.xml']!).replace('numFmtId="14"', 'numFmtId="31"'));
  expect(entriesOf(zipSync(parts))[0]!.sampledOn).toBe('2024-03-14');
});

it.each([
  ['铅(以Pb计)/(μg/kg)', '铅'],
  ['Lead, ppb', 'Lead'],
  ['Lead (Pb) [ug/kg]', 'Lead'],
])('takes the unit out of %s', (written, name) => {
  expect(outcomesOf(file('analyte,value,limit', `"${written}",800,0.5 mg/kg`))).toEqual([[`${written} fail 1.6`]]);
  expect(createAnalyteNamer({})(written).name).toBe(name);
});

it('takes an empty list for no attributes', () => {
  const sample = { id: 1, sampledOn: '2024-03-14', attributes: [], verdict: 'pass' };
  expect(entriesOf(JSON.stringify([sample]), { mediaType: 'application/json' })[0]!.attributes).toEqual({});
});

it('U flags a non-detect and J an estimate', () => {
  const rows = ['0.8,U', ',U', 'ND,U', '0.8,J', '0.8,'].map(
    (cells, index) => `S${index},2024-03-14,lead,${cells},mg/kg,0.5`,
  );
  const entries = entriesOf(['Sample ID,Date,Analyte,Result,Qualifier,Unit,Limit', ...rows]);
  expect(entries.map(({ results }) => results[0].value)).toEqual(['<0.8', 'ND', 'ND', '0.8', '0.8']);
});

it('24-03-14 is read only once the program says that the year is last', () => {
  const file = ['sample_id,sampled_on,verdict', 'A,24-03-14,pass'];
  expect(read(file).errors).toMatchObject([{ row: 2, message: expect.stringContaining('dateOrder') }]);
  expect(entriesOf(file, { settings: { dateOrder: 'dmy' } })[0].sampledOn).toBe('2014-03-24');
});
