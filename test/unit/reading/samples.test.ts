import { describe, expect, it } from 'vitest';
import { codesOf, entriesOf, HEADER, outcomesOf, read } from './uploads.ts';

const GOOD = 'B,2024-03-14,Tea,Lead,0.1,mg/kg,0.5,';

describe('errors', () => {
  it("name the spreadsheet's row, the column and the value, and reject the whole sample", () => {
    const reading = read([
      'Title',
      '',
      HEADER,
      'A,2024-03-14,"Rice\nlong",Lead,0.1,mg/kg,0.5,',
      'A,,,Tin,lots,mg/kg,5,',
      GOOD,
    ]);
    expect(reading.errors).toMatchObject([{ row: 5, column: 'value', value: 'lots' }]);
    expect(reading.entries.map(({ id }) => id)).toEqual(['B']);
    expect(reading.unreadable).toBe(false);
    expect(reading.placeOfDate('B')).toEqual({ row: 6, column: 'sampled_on' });
  });

  it.each([
    ['conflicting-date', 'A,2024-03-14,Rice,Lead,1,mg/kg,2,\nA,2024-03-15,Rice,Tin,1,mg/kg,2,'],
    ['conflicting-attribute', 'A,2024-03-14,Rice,Lead,1,mg/kg,2,\nA,2024-03-14,Tea,Tin,1,mg/kg,2,'],
    ['conflicting-verdict', 'A,2024-03-14,Rice,,,,,pass\nA,2024-03-14,Rice,,,,,fail'],
    ['missing-analyte', 'A,2024-03-14,Rice,,0.8,mg/kg,0.5,pass'],
    ['missing-date', 'A,,Rice,Lead,1,mg/kg,2,'],
    ['missing-id', ',2024-03-14,Rice,Lead,1,mg/kg,2,'],
    ['unreadable-date', 'A,2024-02-30,Rice,Lead,1,mg/kg,2,'],
    ['ambiguous-date', 'A,01/02/2024,Rice,Lead,1,mg/kg,2,'],
    ['unknown-verdict', 'A,2024-03-14,Rice,Lead,1,mg/kg,2,fial'],
    ['extra-cells', 'A,2024-03-14,Rice,Lead,0,8,mg/kg,0.5,fail'],
    ['damaged-id', '1.23457E+15,2024-03-14,Rice,Lead,1,mg/kg,2,'],
    ['id-too-long', `${'A'.repeat(201)},2024-03-14,Rice,Lead,1,mg/kg,2,`],
  ])('include %s', (code, rows) => {
    const { errors, entries } = read([HEADER, rows, GOOD]);
    expect(codesOf(errors)).toEqual([code]);
    expect(entries.map(({ id }) => id)).toEqual(['B']);
  });

  it('of one kind are listed 20 times, and counted', () => {
    const { errors } = read([HEADER, ...Array.from({ length: 500 }, (_, id) => `${id},never,Rice,,,,,pass`)]);
    expect(errors).toHaveLength(20);
    expect(errors[0]).toMatchObject({ row: 2, count: 500 });
  });
});

describe('warnings cost no sample', () => {
  it.each([
    ['repeated-analyte', [HEADER, 'A,2024-03-14,Rice,铅(以Pb计),3,mg/kg,2,', 'A,2024-03-14,RICE ,铅,1,mg/kg,2,']],
    ['pass-with-failing-result', [HEADER, 'A,2024-03-14,Rice,,,,,pass', 'A,2024-03-14,Rice,Lead,3,mg/kg,2,fail']],
    ['sample-verdict-disagrees', [HEADER, 'A,2024-03-14,Rice,,,,,pass', 'A,2024-03-14,Rice,Lead,3,mg/kg,2,']],
    ['unreadable-value', [HEADER, 'A,2024-03-14,Rice,Lead,lots,mg/kg,2,fail']],
    ['date-left-out', ['id,date,produced_on,verdict', 'A,2024-03-14,see label,pass']],
    ['unreadable-shelf-life', ['id,date,shelf_life,verdict', 'A,2024-03-14,see label,pass']],
    ['uneven-row', [HEADER, 'A,2024-03-14,Rice,Lead,1,mg/kg,2']],
    ['unnamed-column', ['id,date,,verdict', 'A,2024-03-14,blue,pass']],
  ])('%s', (code, lines) => {
    const { entries, warnings } = read(lines);
    expect(codesOf(warnings)).toEqual([code]);
    expect(entries).toHaveLength(1);
  });
});

describe('conventions are decided for a whole column', () => {
  const table = (separator: string, ...values: string[]) => [
    ['id', 'date', 'analyte', 'value', 'limit'].join(separator),
    ...values.map((value, id) => [id, '2024-03-14', 'Lead', value, '1000'].join(separator)),
  ];

  it.each([
    [table(';', '1.234', '0,5'), 'Lead fail 1.234'],
    [table(';', '1,234', '0,5'), 'Lead pass 0.001234'],
    [table(';', '1,234', '0.5'), 'Lead fail 1.234'],
    [table(',', '1.234'), 'Lead pass 0.001234'],
  ])('reads %j', (lines, outcome) => {
    expect(outcomesOf(lines)[0]).toEqual([outcome]);
  });

  it.each([[table(';', '1,234')], [table(';', '1.234')], [table(';', '1,234', '0,5', '0.5')]])(
    'asks for decimalMark in %j',
    (lines) => {
      expect(read(lines).errors).toMatchObject([
        { code: 'ambiguous-number', row: 2, message: expect.stringContaining('decimalMark') },
      ]);
      expect(read(lines, { settings: { decimalMark: ',' } }).entries[0]!.results[0]!.decimalMark).toBe(',');
    },
  );

  it('gives a value and its limit each the mark of its own column', () => {
    const lines = ['id;date;analyte;value;limit', '1;2024-03-14;Lead;1,500;1,000', '2;2024-03-14;Lead;0,5;0.5'];
    expect(outcomesOf(lines)[0]).toEqual(['Lead pass 0.0015']);
  });

  it('takes the order of a date from the setting, and refuses a column that has both', () => {
    const lines = ['id,date,verdict', '1,01/02/2024,pass'];
    expect(entriesOf(lines, { settings: { dateOrder: 'mdy' } })[0]!.sampledOn).toBe('2024-01-02');
    expect(read([...lines, '2,13/02/2024,pass', '3,02/13/2024,pass']).errors).toMatchObject([
      { code: 'ambiguous-date', row: 2 },
    ]);
  });
});

describe('attributes', () => {
  const valuesOf = (header: string, cells: string[], options?: Parameters<typeof read>[1]) =>
    entriesOf([`id,date,${header},verdict`, ...cells.map((cell, id) => `${id},2024-03-14,${cell},pass`)], options).map(
      ({ attributes }) => Object.values(attributes)[0],
    );

  it.each([
    ['sales', ['12', '"1,200.5"', 'N/A', '#DIV/0!'], [12, 1200.5, undefined, '#DIV/0!']],
    ['sales', ['1', '2', '3', '4', 'about 5'], [1, 2, 3, 4, 'about 5']],
    ['grade', ['1', 'A', 'B'], ['1', 'A', 'B']],
    ['shop', ['007', '12'], ['007', '12']],
    ['Postcode', ['60609', '60610'], ['60609', '60610']],
    ['许可证编号', ['12', '13'], ['12', '13']],
    ['__proto__', ['a'], ['a']],
    ['constructor', ['a', ''], ['a', undefined]],
  ])('types %s %j', (header, cells, values) => {
    expect(valuesOf(header, cells)).toEqual(values);
  });

  it('keeps the types that the program holds', () => {
    const attributeTypes = new Map([
      ['sales', 'number'],
      ['shop', 'category'],
    ] as const);
    expect(valuesOf('Sales', ['many', 'n/a'], { attributeTypes })).toEqual(['many', undefined]);
    expect(valuesOf('Shop', ['12'], { attributeTypes })).toEqual(['12']);
    expect(read(['id,date,sales,note,verdict', '1,2024-03-14,5,,pass']).attributeTypes).toEqual({ sales: 'number' });
  });

  it("lets a number stand over another row's spreadsheet error", () => {
    const lines = ['id,date,sales,analyte,verdict', '1,2024-03-14,#REF!,Lead,pass', '1,2024-03-14,5,Tin,pass'];
    expect(entriesOf(lines)[0]!.attributes).toEqual({ sales: 5 });
  });

  it.each([
    ['Test method', 1],
    ['Bench', 3],
  ])('leaves out "%s", which describes results', (header, samples) => {
    const rows = Array.from(
      { length: samples },
      (_, id) => `${id},2024-03-14,Rice,a,Lead,pass\n${id},2024-03-14,Rice,b,Tin,pass`,
    );
    const { entries, warnings } = read([`id,date,food,${header},analyte,verdict`, ...rows]);
    expect(entries[0]!.attributes).toEqual({ food: 'Rice' });
    expect(warnings[0]).toMatchObject({ code: 'per-result-column', column: header });
  });
});

describe('defaults', () => {
  it("yield to a unit in the value's cell", () => {
    const lines = ['id,date,analyte,value,limit', '1,2024-03-14,Lead,800 µg/kg,0.5'];
    expect(outcomesOf(lines, { defaults: { unit: 'mg/kg' } })).toEqual([['Lead fail 1.6']]);
  });

  it('fill only what the file lacks', () => {
    const defaults = {
      sampled_on: '2026-06-30',
      sample_verdict: 'fail',
      strategy: 'failures-only',
      unit: 'ppb',
      region: 'North',
    };
    const lines = ['id,date,region,analyte,value,unit', '1,,,Lead,3,', '2,2024-03-14,South,Lead,3,ppm'];
    expect(entriesOf(lines, { defaults })).toMatchObject([
      {
        sampledOn: '2026-06-30',
        dateIsDefault: true,
        verdict: 'fail',
        strategy: 'failures-only',
        attributes: { region: 'North' },
        results: [{ unit: 'ppb' }],
      },
      { sampledOn: '2024-03-14', attributes: { region: 'South' }, results: [{ unit: 'ppm' }] },
    ]);
  });
});

describe('without ids', () => {
  const lines = [
    'date,food,analyte,value,limit',
    '2024-03-14,Rice,Lead,0.50,1',
    '2024-03-14,Rice,Lead,0.50,1',
    '2024-03-14,Tea,Lead,2,1',
    ',,Tin,1,2',
  ];
  const idsOf = (content: string[]) => entriesOf(content).map(({ id }) => id);

  it('keeps equal rows apart, and continues a sample in a row that says nothing of it', () => {
    expect(new Set(idsOf(lines)).size).toBe(3);
    expect(outcomesOf(lines)[2]).toEqual(['Lead fail 2', 'Tin pass 0.5']);
  });

  it('makes the same ids for a file that was sorted and saved again', () => {
    const saved = [
      'Food;Date;Analyte;Value;Limit',
      'Tea;14.03.2024;Lead;2;1',
      ';;Tin;1;2',
      'Rice;14.03.2024;Lead;0,5;1',
      'Rice;14.03.2024;Lead;0,5;1',
    ];
    expect(idsOf(saved).sort()).toEqual(idsOf(lines).sort());
  });

  it('makes the ids that are already stored', () => {
    expect(idsOf(lines)[0]).toMatchInlineSnapshot(`"auto-946de754c8e2d11c"`);
  });

  it('groups rows by their serial number', () => {
    const numbered = [
      '序号,抽样日期,检验项目,结果判定',
      '1,2024-03-14,铅,合格',
      '1,2024-03-14,镉,合格',
      '2,2024-03-14,铅,合格',
    ];
    expect(entriesOf(numbered).map(({ results }) => results.length)).toEqual([2, 1]);
  });

  it('numbers records that are only scored, which need no date and no results', () => {
    expect(entriesOf(['food,origin', 'Rice,India', 'Rice,India', 'Tea,'], { today: '2025-01-02' })).toMatchObject([
      { id: '1', sampledOn: '2025-01-02', attributes: { food: 'Rice', origin: 'India' } },
      { id: '2' },
      { id: '3', attributes: { food: 'Tea' } },
    ]);
  });
});
