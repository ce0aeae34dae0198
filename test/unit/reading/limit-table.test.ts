import { describe, expect, it } from 'vitest';
import { readLimitTable } from '../../../src/reading/limit-table.ts';
import { bytesOf, judge, workbookOf } from './uploads.ts';

const read = (content: Parameters<typeof bytesOf>[0]) =>
  readLimitTable({ bytes: bytesOf(content), mediaType: '' }, { settings: {}, judge });

const LIMITS = [
  { analyte: 'Lead', limit: '0.2', unit: 'mg/kg', food: 'Rice', from: '2023-06-30', to: '2024-12-31' },
  { analyte: 'Lead', limit: '5', unit: 'mg/kg', food: 'Tea', from: '2020-02-01' },
];

describe('a table of limits', () => {
  it.each<[string, Parameters<typeof bytesOf>[0]]>([
    [
      'its own columns',
      ['analyte,limit,unit,food,from,to', 'Lead,0.2,mg/kg,Rice,2023-06-30,2024-12-31', 'Lead,5,mg/kg,Tea,2020-02-01,'],
    ],
    [
      'a standard',
      [
        'Maximum levels',
        '',
        'Contaminant;Commodity;MRL (mg/kg);Valid from;Valid until;Source',
        'Lead;Rice;0.2;30.06.2023;2024;Annex I',
        ';Tea;5;01.02.2020;-;',
        'Draft',
      ],
    ],
    [
      'a Chinese workbook',
      workbookOf({
        说明: [['限量']],
        限量: [
          ['检验项目', '食品类别', '限量', '单位', '实施日期', '废止日期'],
          ['Lead', 'Rice', 0.2, 'mg/kg', '2023年6月30日', '2024年12月'],
          ['Lead', 'Tea', 5, 'mg/kg', '2020/2/1'],
        ],
      }),
    ],
    ['JSON', JSON.stringify({ limits: [{ ...LIMITS[0], limit: 0.2 }, LIMITS[1]] })],
  ])('is read from %s', (_, content) => {
    expect(read(content)).toEqual({ limits: LIMITS, errors: [] });
  });

  it('decides its decimal mark for the whole column', () => {
    expect(read(['analyte;limit', 'Lead;1.500', 'Tin;0,5']).limits[0]).toEqual({
      analyte: 'Lead',
      limit: '1.500',
      decimalMark: ',',
    });
  });

  it.each([
    [['analyte,limit', 'Lead,low'], { code: 'unreadable-limit', row: 2, column: 'limit', value: 'low' }],
    [['analyte,limit,food', 'Lead,,Rice'], { code: 'missing-limit', row: 2 }],
    [['analyte;limit', 'Lead;1,500'], { code: 'ambiguous-number', row: 2 }],
    [['analyte,limit', 'Lead,1', 'LEAD,2'], { code: 'conflicting-limit', row: 3 }],
    [['analyte,limit,from,to', 'Lead,1,2024-01-01,2023-01-01'], { code: 'reversed-dates', column: 'to' }],
    [['analyte,limit,Kind of crop', 'Lead,1,Rice'], { code: 'unknown-column', column: 'Kind of crop' }],
    [['name,amount', 'Lead,1'], { code: 'missing-column' }],
    [
      ['{"limits": [{"analyte": "Lead", "limit": 1, "fod": "Rice"}]}'],
      { code: 'unknown-field', pointer: '/limits/0/fod' },
    ],
  ])('faults %j', (lines, error) => {
    expect(read(lines).errors).toMatchObject([error]);
  });
});
