import { describe, expect, it } from 'vitest';
import type { ColumnMeaning } from '../../../src/reading/settings.ts';
import { codesOf, entriesOf, outcomesOf, read } from './uploads.ts';

const BARS = '不合格项目║检验结果║标准值';
const RESIDUES = 'Pesticide residues found in mg/kg (MRL)';

const table = (header: string, ...cells: string[]) => [
  `id,date,${header}`,
  ...cells.map((cell, id) => `${id},2024-03-14,"${cell}"`),
];
const partsOf = (header: string, cell: string, meaning?: ColumnMeaning) =>
  entriesOf(table(header, cell), { settings: { columns: meaning && { [header]: meaning } } })[0]!.results.map(
    ({ analyte, value, limit }) => [analyte, value, limit],
  );

describe('cells packed with bars', () => {
  it.each(['；', ';', '\n', '；\n', ',', '，', '、', ' '])('are cut at %j', (joint) => {
    expect(partsOf(BARS, `铅║0.8mg/kg║≤0.5mg/kg${joint}铝(干样品,以Al计)║281mg/kg║≤100mg/kg`)).toEqual([
      ['铅', '0.8mg/kg', '≤0.5mg/kg'],
      ['铝(干样品,以Al计)', '281mg/kg', '≤100mg/kg'],
    ]);
  });

  it('keep the separators within counts, plans and names', () => {
    expect(partsOf(BARS, '霉菌║1；27；90；3；4CFU/g║n=5,c=2,m=10,M=50CFU/g；2,4-滴║1mg/kg║≤0.1mg/kg')).toEqual([
      ['霉菌', '1；27；90；3；4CFU/g', 'n=5,c=2,m=10,M=50CFU/g'],
      ['2,4-滴', '1mg/kg', '≤0.1mg/kg'],
    ]);
  });

  it.each([
    '初检结果：铅║0.8mg/kg║≤0.5mg/kg复检结果：铅║0.4mg/kg║≤0.5mg/kg',
    '初检结果：铅║0.8mg/kg║≤0.5mg/kg；\n复检结果：：0.4mg/kg║≤0.5mg/kg',
    '复检：铅║0.4mg/kg║≤0.5mg/kg 初检：铅║0.8mg/kg║≤0.5mg/kg',
  ])('put the retest last, without a warning: %s', (cell) => {
    expect(outcomesOf(table(BARS, cell))).toEqual([['铅 fail 1.6', '铅 pass 0.8']]);
    expect(read(table(BARS, cell)).warnings).toEqual([]);
  });

  it('follow the order of their header', () => {
    expect(partsOf('检验项目|标准值|检验结果', '铅|≤0.5|0.8')).toEqual([['铅', '0.8', '≤0.5']]);
  });

  it('are found by their content under any header', () => {
    expect(outcomesOf(table('详情', '铅‖0.8mg/kg‖≤0.5mg/kg'))).toEqual([['铅 fail 1.6']]);
  });
});

describe('residues with their MRL', () => {
  it("take the header's unit", () => {
    const cells = ['PCB 28 0.03 (MRL = 2); 2,4-D (sum) 0.02* (MRL=0.01*)', 'cypermethrin (sum) 0.02 (No MRL)'];
    expect(outcomesOf(table(RESIDUES, ...cells))).toEqual([
      ['PCB 28 pass 0.015', '2,4-D (sum) fail 2'],
      ['cypermethrin (sum) unjudged'],
    ]);
    expect(entriesOf(table(RESIDUES, ...cells))[1]!.results[0]!.unit).toBe('mg/kg');
  });

  it('pass a sample in which none were detected', () => {
    expect(entriesOf(table(RESIDUES, 'None were detected above the set RL'))).toMatchObject([
      { verdict: 'pass', results: [] },
    ]);
  });

  it('refuse a cell in no known form, unless the sample has a verdict', () => {
    const lines = table(RESIDUES, 'boscalid 0.03 (MRL = 2)', 'None were detected, except captan 9');
    expect(read(lines).errors).toMatchObject([{ code: 'unreadable-packed-cell', row: 3, column: RESIDUES }]);
    const stated = read(lines, { defaults: { sample_verdict: 'fail' } });
    expect(codesOf(stated.warnings)).toContain('unreadable-packed-cell');
    expect(stated.entries).toHaveLength(2);
  });
});

describe('a template', () => {
  it.each<[string, string, (string | undefined)[][]]>([
    [
      '{analyte}: {value} (max {limit})',
      'Lead：0.8 mg/kg (MAX 0.5) / Tin: ND (max 2)',
      [
        ['Lead', '0.8 mg/kg', '0.5'],
        ['Tin', 'ND', '2'],
      ],
    ],
    ['{analyte} {value} {unit}', 'aflatoxin B1 < 2 ppb', [['aflatoxin B1', '< 2', undefined]]],
    ['{analyte} at {value}', 'nitrate at 30', [['nitrate', '30', undefined]]],
    ['{analyte} [.*] {value}', 'Lead [.*] 3', [['Lead', '3', undefined]]],
  ])('%s reads %s', (template, cell, parts) => {
    expect(partsOf('Findings', cell, { template, separator: ' / ' })).toEqual(parts);
  });

  it('gives up quickly on text made to be slow', () => {
    const template = `{analyte} ${'{ignore} '.repeat(15)}{value}!`;
    const { errors } = read(table('Findings', 'a '.repeat(199)), { settings: { columns: { Findings: { template } } } });
    expect(codesOf(errors)).toEqual(['unreadable-packed-cell']);
  });
});

it('pairs lists that stand side by side', () => {
  expect(outcomesOf(['id,date,analyte,value,limit', '1,2024-03-14,铅；镉,0.8；0.1,0.5；0.2'])).toEqual([
    ['铅 fail 1.6', '镉 pass 0.5'],
  ]);
});
