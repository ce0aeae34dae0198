import { read, utils } from '@e965/xlsx';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeXlsx } from '../../src/formats/tables/write.ts';
import writeSpreadsheet, { tableOf } from '../../src/http/spreadsheet.ts';
import { say } from '../../src/messages/index.ts';

const ITEM = { properties: { segment: {}, interval: {}, levels: {}, note: {} } };

function sheetsOf(file) {
  const { Sheets } = read(file);
  return Object.fromEntries(
    Object.keys(Sheets).map((name) => [name, utils.sheet_to_json(Sheets[name], { header: 1 })]),
  );
}

it('gives an interval two columns, even where it is null, and leaves out what JSON would', () => {
  const items = [
    { segment: { interval: 'weekly' }, interval: null, levels: null, secret: 1 },
    { segment: { interval: 'daily' }, interval: [0.1, 0.3], levels: { low: 2 } },
  ];
  expect(tableOf(items, ITEM)).toEqual([
    ['segment.interval', 'interval.low', 'interval.high', 'levels.low'],
    ['weekly', null, null, null],
    ['daily', 0.1, 0.3, 2],
  ]);
});

it('gives an empty list its header', () => {
  expect(tableOf([], ITEM)).toEqual([['segment', 'interval.low', 'interval.high', 'levels', 'note']]);
});

it('gives a workbook a sheet for each list and for the question, in the reader’s language', async () => {
  const file = await writeSpreadsheet(null, {
    answer: {
      generation: 3,
      items: [{ segment: { food: '=1+1' }, note: say('file-refused') }],
      others: [],
      next: null,
    },
    outline: { properties: { generation: {}, items: { items: ITEM }, others: { items: { properties: { id: {} } } } } },
    asked: { by: ['food'], format: 'xlsx' },
    name: 'risk',
    format: 'xlsx',
    reader: { language: 'zh', inConsole: false },
  });
  expect(sheetsOf(file)).toEqual({
    risk: [
      ['segment.food', 'note'],
      ['=1+1', '文件未被接受。'],
    ],
    others: [['id']],
    about: [
      ['by', 'food'],
      ['generation', 3],
    ],
  });
});

it('gives back text that looks like a workbook’s escapes', () => {
  const text = fc.string({
    unit: fc.constantFrom('_x000D_', '_x005F_', '_X0041', '_', 'x000D', 'a', '\u0001', '&lt;'),
  });
  const texts = ['_x000D_', ...fc.sample(text, 200).filter(Boolean)];
  expect(sheetsOf(writeXlsx([texts], 'texts')).texts).toEqual([texts]);
});
