import { describe, expect, it } from 'vitest';
import { entriesOf, HEADER, outcomesOf, read } from './uploads.ts';

const textOf = (content: Parameters<typeof read>[0], alsoRejected: [string, string][] = []) =>
  Buffer.from(read(content).rejected(new Map(alsoRejected))!.bytes).toString();

describe('rejected rows', () => {
  const lines = [HEADER, 'A,2024-03-14,=Rice,Lead,3,mg/kg,2,', ',,,Tin,lots,mg/kg,2,', 'B,2024-03-14,Tea,,,,,pass'];

  it('are every row of the sample, each with a reason', () => {
    expect(read(lines).rejected(new Map())).toMatchObject({ rows: 2, mediaType: 'text/csv' });
    expect(textOf(lines, [['B', 'Its id is taken.']]).split('\r\n')).toEqual([
      `\uFEFFtierwatch_reason,${HEADER}`,
      expect.stringMatching(/^"Another row .*,A,2024-03-14,'=Rice,Lead/),
      expect.stringMatching(/^"value: .*lots.*,,,,Tin/),
      'Its id is taken.,B,2024-03-14,Tea,,,,,pass',
      '',
    ]);
  });

  it('can be mended and sent again', () => {
    const mended = textOf(lines).replace('Tin,lots', 'Tin,1');
    expect(entriesOf(mended)).toMatchObject([
      { id: 'A', attributes: { food: '=Rice' }, results: [{}, { value: '1' }] },
    ]);
  });

  it('get one reason column, however often they come back', () => {
    expect(textOf(textOf(lines))).toBe(textOf(lines));
  });

  it('are absent when nothing was rejected', () => {
    expect(read([HEADER, lines[3]!]).rejected(new Map())).toBeNull();
  });

  it('mean the same without the rows that settled their conventions', () => {
    const german = [
      'id;date;sales;analyte;value;limit',
      'A;02.03.2024;2.500;Lead;1.500;1,250',
      'B;14.03.2024;1,5;Lead;0,5;0,5',
    ];
    const again = textOf(german, [['A', 'Refused.']]);
    expect(entriesOf(again)).toMatchObject([{ sampledOn: '2024-03-02', attributes: { sales: 2500 } }]);
    expect(outcomesOf(again)).toEqual([['Lead fail 1200']]);
  });

  it('come back as JSON for JSON', () => {
    const samples = [
      { id: 'A', sampledOn: '02/03/2024', verdict: 'fial' },
      { id: 'B', sampledOn: '14/03/2024' },
    ];
    const again = textOf(JSON.stringify({ samples }));
    expect(JSON.parse(again).samples[0].tierwatch_reason).toContain('not a known verdict');
    expect(entriesOf(again.replace('"verdict":"fial"', '"verdict":"fail"'))).toMatchObject([
      { sampledOn: '2024-03-02', verdict: 'fail' },
    ]);
  });
});
