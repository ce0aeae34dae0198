import Type from 'typebox';
import Value from 'typebox/value';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../../src/messages/index.ts';
import {
  checkReadingSettings,
  type ReadingSettings,
  readingSettingsProperties,
} from '../../../src/reading/settings.ts';
import { codesOf, entriesOf, outcomesOf, read } from './uploads.ts';

describe('headers', () => {
  it.each([
    [['id,date,analyte,Result (µg/kg),Limit [mg/kg]', '1,2024-03-14,Lead,800,0.5']],
    [['id,date,analyte,result_ug_kg,limit_mg_kg', '1,2024-03-14,Lead,800,0.5']],
    [['id,date,analyte,value,limit', ',,,(µg/kg),mg/kg', '1,2024-03-14,Lead,800,0.5']],
    [['id,date,analyte,value,unit,limit,unit', '1,2024-03-14,Lead,800,µg/kg,0.5,mg/kg']],
    [['id,Date (dd/mm/yyyy),analyte,value,limit,Result', '1,14/03/2024,Lead,0.8,0.5,Fail']],
    [
      [
        '抽样单编号,抽样日期,检验项目,检验结果,结果单位,标准最大允许限,标准最大允许限单位,最小允许限,最大允许限,最大允许限单位',
        '1,2024/3/14,Lead,800,µg/kg,0.5,mg/kg,/,/,/',
      ],
    ],
    [
      [
        '抽样单编号,抽样日期,检验项目,检验结果,结果单位,标准最大允许限,标准最大允许限单位,最小允许限,最大允许限,最大允许限单位',
        '1,2024/3/14,Lead,800,µg/kg,2,mg/kg,0,0.0005,g/kg',
      ],
    ],
  ])('give units and limits in %j', (lines) => {
    expect(outcomesOf(lines)).toEqual([['Lead fail 1.6']]);
  });

  it('join a column of < and > to the values', () => {
    const lines = [
      'id,date,Test,Op,Results,limit',
      '1,2024-03-14,Lead,<,0.05,0.01',
      '1,,Moulds,>,300,300',
      '1,,Tin,=,1,2',
    ];
    expect(outcomesOf(lines)).toEqual([['Lead pass', 'Moulds fail', 'Tin pass 0.5']]);
  });

  it('tell an analyte named Total from the total of the table', () => {
    const lines = [
      'analyte,id,date,value,limit',
      'B1,1,2024-03-14,1,2',
      'Total,,,5,4',
      'B1,2,2024-03-14,1,2',
      'Total,,,7,8',
    ];
    expect(outcomesOf(lines)).toEqual([['B1 pass 0.5', 'Total fail 1.25'], ['B1 pass 0.5']]);
  });

  it('give lower limits and ranges', () => {
    const lines = ['id,date,analyte,value,最小允许限,最大允许限', '1,2024-03-14,Protein,2,3.5,/', '1,,Acidity,2,1,3'];
    expect(entriesOf(lines)[0]!.results.map(({ limit }) => limit)).toEqual(['≥3.5', '1~3']);
  });

  it('give the unit of a shelf life', () => {
    expect(entriesOf(['id,date,保质期(月),verdict', '1,2024-03-14,9,pass'])[0]!.shelfLife).toBe('9 月');
  });

  it('are attributes where a short name means something else', () => {
    expect(entriesOf(['id,date,单位,抽检结果', '1,2024-03-14,某公司,合格'])[0]!.attributes).toEqual({ 单位: '某公司' });
  });

  it("follow EFSA's SSD2", () => {
    const lines = [
      'sampId,sampY,sampM,sampD,sampStrategy,resId,paramCode,paramText,resUnit,resLOD,resLOQ,resVal,resType,resQualValue,evalLowLimit,evalCode,evalInfo.resAsses',
      'S1,2024,3,4,ST20A,r1,RF-1,Lead,G061A,,0.01,0.8,VAL,,0.5,J003A,',
      'S1,2024,3,4,ST20A,r2,RF-2,,G061A,0.005,0.01,,LOQ,,0.5,J002A,',
      'S1,2024,3,4,ST20A,r3,RF-3,Salmonella,,,,,BIN,POS,,J041A,',
      'S1,2024,3,4,ST20A,r4,RF-4,Tin,G061A,,,0.6,VAL,,0.5,J003A,J037A',
    ];
    const [entry] = entriesOf(lines);
    expect(entry).toMatchObject({ sampledOn: '2024-03-04', strategy: 'targeted' });
    expect(entry!.results.map(({ value }) => value)).toEqual(['0.8', '<0.01', 'Positive', '0.6']);
    expect(outcomesOf(lines)).toEqual([['RF-1 fail 1.6', 'RF-2 pass', 'RF-3 fail', 'RF-4 pass 1.2']]);
    expect(outcomesOf(lines, { settings: { columns: { paramText: 'analyte' } } })).toEqual([
      ['Lead fail 1.6', 'RF-2 pass', 'Salmonella fail', 'Tin pass 1.2'],
    ]);
    expect(outcomesOf([lines[0], lines[1].replace('RF-1', 'RF-XXXX-XXX-XXX')])).toEqual([['Lead fail 1.6']]);
  });

  it('make a result fail that is listed as failing, whatever its numbers show', () => {
    expect(outcomesOf(['id,date,不合格项目', '1,2024-03-14,标签；铅', '2,2024-03-14,/'])).toEqual([
      ['标签 fail', '铅 fail'],
      [],
    ]);
  });
});

describe('a column per analyte', () => {
  it('is known by a unit in its header, and leaves the verdict to the sample', () => {
    const [entry] = entriesOf([
      'id,date,Lead (mg/kg),Tin (µg/kg),Zinc (mg/kg),Weight (kg),Result',
      '1,2024-03-14,0.8,ND,-,2,Fail',
    ]);
    expect(entry).toMatchObject({ verdict: 'fail', attributes: { 'Weight (kg)': 2 } });
    expect(entry!.results).toEqual([
      { analyte: 'Lead', value: '0.8', unit: 'mg/kg' },
      { analyte: 'Tin', value: 'ND', unit: 'µg/kg' },
    ]);
  });

  it('may stand under a group heading', () => {
    const [entry] = entriesOf(['id,date,Metals (mg/kg),,verdict', ',,Lead,Tin,', '1,2024-03-14,0.8,2,fail']);
    expect(entry!.results).toMatchObject([
      { analyte: 'Lead', unit: 'mg/kg' },
      { analyte: 'Tin', value: '2' },
    ]);
  });

  it('takes its name, unit and limit from a mapping', () => {
    const columns = {
      pb: { analyte: 'Lead', unit: 'µg/kg', limit: '≤0.5 mg/kg' },
      Shop: { attribute: 'outlet' },
      x: 'ignore',
    } as const;
    const lines = ['id,date,PB,Shop,x', '1,2024-03-14,800,Corner,y'];
    expect(outcomesOf(lines, { settings: { columns } })).toEqual([['Lead fail 1.6']]);
    expect(entriesOf(lines, { settings: { columns } })[0]!.attributes).toEqual({ outlet: 'Corner' });
  });

  it('does not take a row with no id for more of the sample above', () => {
    expect(codesOf(read(['id,date,Lead (mg/kg)', '1,2024-03-14,9', ',2024-03-14,0.1']).errors)).toEqual(['missing-id']);
  });
});

describe('a file that needs a mapping', () => {
  it.each<[string[], ReadingSettings['columns']]>([
    [['id,date,analyte,value,Action threshold', '1,2024-03-14,Lead,0.8,0.5'], { 'Action threshold': 'limit' }],
    [['id,date,analyte,value,limt', '1,2024-03-14,Lead,0.8,0.5'], { limt: 'limit' }],
    [['id,date,analyte,value,Seuil', '1,2024-03-14,Lead,0.8,0.5'], { Seuil: 'limit' }],
    [['id,date,analyte,Amount,limit', '1,2024-03-14,Lead,0.8,0.5'], { Amount: 'value' }],
    [['id,date,Stoff,value,limit', '1,2024-03-14,Lead,0.8,0.5'], { Stoff: 'analyte' }],
    [['id,date,analyte,value,Maß,limit', '1,2024-03-14,Lead,0.8,mg/kg,0.5'], { Maß: 'unit' }],
    [['id,date,analyte,value,limit,QA', '1,2024-03-14,Lead,0.8,0.5,Fail'], { QA: 'verdict' }],
    [['id,Taken,analyte,value,limit', '1,14 Mar 2024,Lead,0.8,0.5'], { Taken: 'sampled_on' }],
    [['Specimen ref,date,analyte,value,limit', 'S1,2024-03-14,Lead,0.8,0.5'], { 'Specimen ref': 'sample_id' }],
    [
      ['id,date,Lead (mg/kg),Lead threshold', '1,2024-03-14,0.8,0.5'],
      { 'Lead threshold': { analyte: 'Lead', holds: 'limit' } },
    ],
    [
      ['id,date,Lead,Lead MRL', '1,2024-03-14,0.8,0.5'],
      { Lead: { analyte: 'Lead' }, 'Lead MRL': { analyte: 'Lead', holds: 'limit' } },
    ],
    [
      ['Probennummer;Datum;Parameter;Messwert;Einheit;Grenzwert', 'P1;14.03.2024;Lead;0,8;mg/kg;0,5'],
      { Probennummer: 'sample_id', Datum: 'sampled_on', Messwert: 'value', Einheit: 'unit', Grenzwert: 'limit' },
    ],
  ])('is refused with one that works: %j', (lines, columns) => {
    const refused = read(lines);
    expect(refused).toMatchObject({ unreadable: true, entries: [] });
    expect(codesOf(refused.errors)).toEqual(['needs-mapping']);
    expect(refused.suggestedColumns).toEqual(columns);
    expect(outcomesOf(lines, { settings: { columns } })).toEqual([['Lead fail 1.6']]);
  });

  it.each([
    [['id,date,food', '1,2024-03-14,Rice']],
    [['id,date,analyte,value,Exceeds MRL', '1,2024-03-14,Lead,0.8,yes']],
    [['id,date,analyte,value,value,limit', '1,2024-03-14,Lead,0.1,0.8,0.5']],
    [['id,date,analyte,verdict,Final decision', '1,2024-03-14,Lead,pass,Rejected']],
    [['id,date,Lead (mg/kg),Tin (mg/kg),limit', '1,2024-03-14,1,2,0.5']],
  ])('is not stored as if nothing failed: %j', (lines) => {
    expect(codesOf(read(lines).errors)).toEqual(['needs-mapping']);
  });

  it('is not asked for where columns only resemble results', () => {
    const lines = [
      'id,date,state,pastFail,temperatureMax,Sales value,Packaging,verdict',
      '1,2024-03-14,ND,1,30,500,OK,fail',
    ];
    expect(Object.keys(entriesOf(lines)[0]!.attributes)).toHaveLength(5);
  });

  it('reads Republic of China years and its own verdict words', () => {
    const lines = [
      '年度,鎘含量_單位ppm,檢驗結果',
      '101,未檢出,合格',
      '102,0.5,待複驗',
      ...Array(4).fill('102,0.1,合格'),
    ];
    const { suggestedColumns: columns, errors } = read(lines);
    expect(errors.at(-1)!.message).toContain('calendar');
    const entries = entriesOf(lines, { settings: { columns, calendar: 'roc', verdictWords: { 待複驗: 'problem' } } });
    expect(entries.slice(0, 2)).toMatchObject([
      { sampledOn: '2012-01-01', verdict: 'pass', results: [{ analyte: '鎘', value: '未檢出', unit: 'ppm' }] },
      { verdict: 'problem' },
    ]);
  });
});

describe('settings', () => {
  it.each([
    [{ columns: { a: 'sample_id', b: { analyte: 'Lead', limit: 0.5 }, c: { template: '{analyte}={value}' } } }, true],
    [{ columns: { a: 'sampleid' } }, false],
    [{ columns: { a: { analyte: 'Lead', limt: 0.5 } } }, false],
    [{ verdictWords: { fine: 'good' } }, false],
  ])('%j fit the schema: %s', (settings, fits) => {
    expect(Value.Check(Type.Object(readingSettingsProperties), settings)).toBe(fits);
  });

  it.each<[ReadingSettings, RegExp]>([
    [{ columns: { a: { template: '{analyte} {amount}' } } }, /\{amount\}/],
    [{ columns: { a: { template: '(.*) {value}' } } }, /needs \{analyte\}/],
    [{ columns: { a: { template: '{analyte}{value}' } } }, /between its fields/],
    [{ columns: { 'Lab ref': 'sample_id', lab_ref: 'ignore' } }, /same header/],
  ])('%j are faulted', (settings, fault) => {
    expect(checkReadingSettings(settings).map(inEnglish)).toEqual([expect.stringMatching(fault)]);
  });
});
