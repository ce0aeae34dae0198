import { utils } from '@e965/xlsx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { codesOf, entriesOf, outcomesOf, read, workbookOf } from './uploads.ts';

const HEADER = ['id', 'date', 'analyte', 'value', 'limit'];
const number = (v: number, z: string) => ({ t: 'n', v, z });
const sheetOf = (id: string, date = '2024-03-14') => [HEADER, [id, date, 'Lead', 0.8, 0.5]];

function edited(workbook: Uint8Array, part: string, edit: (xml: string) => string): Uint8Array {
  const parts = unzipSync(workbook);
  const xml = strFromU8(parts[part]!);
  expect(edit(xml)).not.toBe(xml);
  return zipSync({ ...parts, [part]: strToU8(edit(xml)) });
}
const editedSheet = (value: unknown, edit: (xml: string) => string) =>
  edited(workbookOf({ Data: [HEADER, ['A', '2024-03-14', 'Moulds', value, 1000]] }), 'xl/worksheets/sheet1.xml', edit);

describe('cells', () => {
  it('give an id as shown, and a measurement by its value', () => {
    const rows = [
      HEADER,
      [number(123, '000000'), number(45365.99, 'd-mmm-yy h:mm'), 'Lead', number(0.54, '0.0'), 0.5],
      [202403140000123, number(45365, 'yyyy"年"m"月"d"日"'), 'Fat', number(0.0029, '0.00%'), '≤0.25%'],
      ['C', '2024-03-14', 'Tin', 0.1 + 0.2, 0.3],
      ['D', '2024-03-14', 'Tin', number(0.05, '"<"0.00'), 0.01],
    ];
    const workbook = workbookOf({ Data: rows });
    expect(entriesOf(workbook).slice(0, 2)).toMatchObject([
      { id: '000123', sampledOn: '2024-03-14' },
      { id: '202403140000123', sampledOn: '2024-03-14' },
    ]);
    expect(outcomesOf(workbook).flat()).toEqual(['Lead fail 1.08', 'Fat fail 1.16', 'Tin pass 1', 'Tin pass']);
  });

  it('count days from 1904 where the workbook does', () => {
    const rows = [HEADER, ['A', number(45365 - 1462, 'yyyy-mm-dd'), 'Lead', 1, 2]];
    expect(entriesOf(workbookOf({ Data: rows }, { date1904: true }))[0]!.sampledOn).toBe('2024-03-14');
  });

  it('keep true numbers right beside text with decimal commas', () => {
    const rows = [HEADER, ['A', '2024-03-14', 'Lead', 1.234, '1,000'], ['B', '2024-03-14', 'Lead', '0,5', '0,5']];
    expect(outcomesOf(workbookOf({ Data: rows }))[0]).toEqual(['Lead fail 1.234']);
  });

  it('keep an exponent typed as a superscript', () => {
    const runs = '<r><t>1.4×10</t></r><r><rPr><vertAlign val="superscript"/><sz val="11"/></rPr><t>4</t></r>';
    const xlsx = editedSheet('here', (xml) => xml.replace('t="str"><v>here</v>', `t="inlineStr"><is>${runs}</is>`));
    expect(outcomesOf(xlsx)).toEqual([['Moulds fail 14']]);

    const style =
      '<style:style style:name="T9" style:family="text"><style:text-properties style:text-position="super 58%"/></style:style>';
    const ods = edited(
      workbookOf({ Data: [HEADER, ['A', '2024-03-14', 'Moulds', 'here', 1000]] }, { bookType: 'ods' }),
      'content.xml',
      (xml) =>
        xml
          .replace('</office:automatic-styles>', `${style}$&`)
          .replace('>here<', '>1.4×10<text:span text:style-name="T9">4</text:span><'),
    );
    expect(outcomesOf(ods)).toEqual([['Moulds fail 14']]);
  });

  it.each([
    ['t="e"><v>#DIV/0!</v>', '#DIV/0!'],
    ['><f>B9*2</f><v></v>', '=B9*2'],
  ])('never pass %s for empty', (cell, value) => {
    const { errors } = read(editedSheet('here', (xml) => xml.replace('t="str"><v>here</v>', cell)));
    expect(errors).toMatchObject([{ sheet: 'Data', row: 2, column: 'value', value }]);
  });

  it('that are merged make one sample, with or without an id', () => {
    const sheet = utils.aoa_to_sheet([
      ['date', 'food', 'analyte', 'value', 'limit', 'verdict'],
      ['2024-03-14', 'Rice', 'Lead', 0.8, 0.5, 'fail'],
      [null, null, 'Tin', 1, 2, null],
    ]);
    sheet['!merges'] = ['A2:A3', 'B2:B3', 'F2:F3'].map(utils.decode_range);
    const workbook = workbookOf({ Data: sheet });
    expect(outcomesOf(workbook)).toEqual([['Lead fail 1.6', 'Tin pass 0.5']]);

    const [entry] = entriesOf(workbook);
    expect(entry!.verdict).toBe('fail');
    expect(entriesOf(read(workbook).rejected(new Map([[entry!.id, 'Refused.']]))!.bytes)).toEqual([
      { ...entry, id: expect.stringMatching(/^auto-/) },
    ]);
  });
});

describe('sheets', () => {
  const summary = [
    ['Pesticide', 'Range (mg/kg)', 'Samples'],
    ['Lead', '0.1 - 0.8', 2],
    ['Number of residues', 'Sample ID', 'PB (mg/kg)', 'Date of issue'],
  ];
  const crossTable = [...summary.slice(0, 2), ['No', 'Sample ID', 'PB (mg/kg)'], [1, 'A', 0.8]];
  const workbook = workbookOf({
    Cover: [['Annual report']],
    Apples: sheetOf('A', '02/03/2024'),
    Summary: summary,
    Pears: sheetOf('B', '14/03/2024'),
    Cross: crossTable,
  });

  it('without records are skipped and named, and the others name the food', () => {
    expect(read(workbook).skippedSheets).toEqual(['Cover', 'Summary', 'Cross']);
    expect(entriesOf(workbook)).toMatchObject([
      { id: 'A', sampledOn: '2024-03-02', attributes: { food: 'Apples' } },
      { id: 'B', attributes: { food: 'Pears' } },
    ]);
  });

  it('follow the settings', () => {
    const entries = entriesOf(workbook, { settings: { sheetAttribute: 'region', skipSheets: ['apples'] } });
    expect(entries.map(({ attributes }) => attributes)).toEqual([{ region: 'Pears' }]);
    expect(entriesOf(workbook, { settings: { sheetAttribute: false } })[0]!.attributes).toEqual({});
  });

  it.each([
    ['Sheet1', 'Sheet2'],
    ['January', 'February'],
    ['2024 Q1', '2024 Q2'],
    ['合格', '不合格'],
  ])('named %s are no food', (one, two) => {
    expect(
      entriesOf(workbookOf({ [one]: sheetOf('A'), [two]: sheetOf('B') })).map(({ attributes }) => attributes),
    ).toEqual([{}, {}]);
  });

  it('of samples and of results are joined by id', () => {
    const joined = workbookOf({
      Samples: [
        ['id', 'date', 'food'],
        ['A', '2024-03-14', 'Rice'],
      ],
      Results: [
        ['id', 'analyte', 'value', 'limit'],
        ['A', 'Lead', 0.8, 0.5],
      ],
    });
    expect(entriesOf(joined)).toMatchObject([
      { sampledOn: '2024-03-14', attributes: { food: 'Rice' }, results: [{ value: '0.8' }] },
    ]);
  });

  it('of other samples with no results are not stored unjudged', () => {
    const mixed = workbookOf({
      Passed: sheetOf('A'),
      Failed: [
        ['id', 'date', 'Befund'],
        ['B', '2024-03-14', 'Blei'],
      ],
    });
    expect(read(mixed).errors).toMatchObject([{ code: 'needs-mapping', sheet: 'Failed' }]);
  });

  it('keep their food when one alone is rejected and sent again', () => {
    const rejected = read(workbook).rejected(new Map([['A', 'Refused.']]))!;
    expect(entriesOf(rejected.bytes)).toEqual([entriesOf(workbook)[0]]);
  });
});

describe('bounds', () => {
  it('take no notice of a huge declared range', () => {
    const workbook = editedSheet(5, (xml) => xml.replace(/<dimension ref="[^"]*"/, '<dimension ref="A1:XFD1048576"'));
    expect(entriesOf(workbook)).toHaveLength(1);
  });

  it('refuse a part that claims to unzip to gigabytes', () => {
    const workbook = Buffer.from(workbookOf({ Data: sheetOf('A') }));
    const directoryEntry = workbook.lastIndexOf('xl/worksheets/sheet1.xml') - 46;
    workbook.writeUInt32LE(2 ** 31, directoryEntry + 24);
    expect(codesOf(read(workbook).errors)).toEqual(['too-large']);
  });

  it('refuse an ODS cell repeated a billion times', () => {
    const workbook = edited(workbookOf({ Data: sheetOf('A') }, { bookType: 'ods' }), 'content.xml', (xml) =>
      xml.replace('<table:table-row', '$& table:number-rows-repeated="1000000000"'),
    );
    expect(codesOf(read(workbook).errors)).toEqual(['too-large']);
  });
});
