import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { codesOf, entriesOf, HEADER, outcomesOf, read, workbookOf } from './uploads.ts';

const ROWS = [
  HEADER.split(','),
  ['001', '2024-03-14', 'Crème, fraîche', 'Lead', '0.8', 'mg/kg', '0.5', 'fail'],
  ['001', '2024-03-14', 'Crème, fraîche', 'Cadmium', '20', 'µg/kg', '100', ''],
  ['002', '2024-03-02', 'Rice', '', '', '', '', 'pass'],
];
const ENTRIES = [
  {
    id: '001',
    sampledOn: '2024-03-14',
    attributes: { food: 'Crème, fraîche' },
    results: [
      { analyte: 'Lead', value: '0.8', unit: 'mg/kg', limit: '0.5', verdict: 'fail' },
      { analyte: 'Cadmium', value: '20', unit: 'µg/kg', limit: '100' },
    ],
  },
  { id: '002', sampledOn: '2024-03-02', verdict: 'pass', attributes: { food: 'Rice' }, results: [] },
];

const quoted = (cell: string) => (cell.includes(',') ? `"${cell}"` : cell);
const linesOf = (rows: string[][], separator = ',') => rows.map((row) => row.map(quoted).join(separator));
const LINES = linesOf(ROWS);
const TEXT = LINES.join('\n');
const [head, first, second, third] = LINES as [string, string, string, string];

describe('one table, however it was saved', () => {
  it.each<[string, string | string[] | Uint8Array]>([
    ['plain', TEXT],
    ['Windows line ends', `${LINES.join('\r\n')}\r\n`],
    ['old Mac line ends', LINES.join('\r')],
    ['mixed line ends', `${head}\r\n${first}\n${second}\r\n${third}\n\n\n`],
    ['a byte-order mark', `\uFEFF${TEXT}`],
    ['UTF-16', iconv.encode(linesOf(ROWS, '\t').join('\r\n'), 'utf16le', { addBOM: true })],

    ['separate accents', TEXT.normalize('NFD')],
    ['semicolons', linesOf(ROWS, ';')],
    ['unquoted commas between semicolons', ['Report, March, 2024', ...ROWS.map((row) => row.join(';'))]],
    ['a space after each separator', linesOf(ROWS, ', ')],
    ['every cell quoted', ROWS.map((row) => `"${row.join('","')}"`)],
    ['a sep= line', ['sep=;', ...linesOf(ROWS, ';')]],
    ['a separator ending each row', LINES.map((line) => `${line},`)],
    ['a separator ending each record', [head, `${first},`, `${second},`, `${third},`]],
    ['a code fence', ['```csv', ...LINES, '```']],
    ['titles', ['Monitoring 2024', 'Date,2024-04-01', '', ...LINES]],
    ['group names above the header', ['Sample,,,Result,,,,', ...LINES]],
    ['a row of units', [head, ',,,,-,,-,', first, second, third]],
    ['empty rows, headings and notes', [head, 'Dairy', first, '  ', second, ',,,,,,,', third, 'Checked by QA']],
    ['a repeated header', [head, first, second, head, third]],
    ['a total', [...LINES, 'Total,,,,20.8,,100.5,']],
    ['continuation rows', [head, first, ',,,Cadmium,20,µg/kg,100,', third]],
    ["a sample's rows apart", [head, first, third, second]],
    ['reversed columns', linesOf(ROWS.map((row) => row.toReversed()))],
    [
      'other spellings of the headers',
      ['Sample ID*,SAMPLING DATE ,food,Parameter,Result,Units,MRL,Verdict', first, second, third],
    ],
    ["a data frame's index", LINES.map((line, index) => `${index === 0 ? '' : index - 1},${line}`)],
    ['ids kept as ="001"', TEXT.replace(/^(\d+)/gm, '="$1"')],
    ['a NUL and colour codes', `${TEXT.replace('Rice', '\u001b[32mRice\u001b[0m\0')}${'\n'.repeat(400)}`],
    ['day-first dates', TEXT.replace(/2024-03-(\d\d)/g, '$1/03/2024')],
    ['month-first dates', TEXT.replace(/2024-03-(\d\d)/g, '3/$1/2024')],
    ['serial dates', TEXT.replaceAll('2024-03-14', '45365').replace('2024-03-02', '45353')],
    ['XLSX', workbookOf({ Data: ROWS })],
    ['XLS', workbookOf({ Data: ROWS }, { bookType: 'xls' })],
    ['ODS', workbookOf({ Data: ROWS }, { bookType: 'ods' })],
  ])('reads %s', (_, content) => {
    expect(entriesOf(content)).toEqual(ENTRIES);
  });

  it.each([
    'text/csv',
    'text/plain',
    'text/tab-separated-values',
    'application/vnd.ms-excel',
    'application/x-www-form-urlencoded',
    '',
  ])('reads CSV sent as "%s"', (mediaType) => {
    expect(entriesOf(TEXT, { mediaType })).toEqual(ENTRIES);
  });

  it.each([
    [
      'gbk',
      'gb18030',
      '抽样单编号,抽样日期,食品名称,检验项目,检验结果,结果单位,标准值,结果判定\nA1,2024年3月14日,大米,铅,0.8,mg/kg,≤0.5,不合格',
    ],
    [
      'big5',
      'big5',
      '檢體編號,抽樣日期,檢體名稱,檢驗項目,檢驗結果,單位,限量標準,判定\nA1,2024年3月14日,大米,鉛,0.8,mg/kg,0.5,不合格',
    ],
  ])('reads Chinese headers in %s, and names the charset', (encoding, charset, text) => {
    const bytes = iconv.encode(text, encoding);
    expect(read(bytes).charset).toBe(charset);
    expect(outcomesOf(bytes)[0]![0]).toMatch(/^[铅鉛] fail 1.6$/);
  });

  const listOf = (foods) => [HEADER, ...foods.map((food, id) => `${id},2024-03-14,${food},,,,,pass`)].join('\n');
  const foodsIn = (bytes, options) => entriesOf(bytes, options).map(({ attributes }) => attributes.food);

  it.each([
    ['win1252', 'Käse|Äpfel|Gemüse|Süßwaren'],
    ['win1252', 'Feijão|Maçã|Limão'],
    ['win1250', 'jabłka|mąka pszenna|śledź solony|żurawina suszona'],
    ['win1250', 'jablka čerstvá|hovězí maso|rýže|řepkový olej'],
    ['win1257', 'obuoliai|kiaušiniai|žuvis|grūdai|sūris'],
  ])('detects %s in %s', (encoding, foods) => {
    expect(foodsIn(iconv.encode(listOf(foods.split('|')), encoding))).toEqual(foods.split('|'));
  });

  it.each(['Crème fraîche', 'Pâté', 'Jamón España', 'Côte d’Ivoire'])(
    'reads %s in a saved charset, or Unicode',
    (food) => {
      for (const encoding of ['win1252', 'utf8', 'utf16']) {
        const bytes = iconv.encode(listOf([food]), encoding);
        expect(foodsIn(bytes, { settings: { charset: 'windows-1252' } })).toEqual([food]);
      }
    },
  );

  it('says when the charset is a guess, and shows what it made of the text', () => {
    const bytes = iconv.encode(listOf(['Käse']), 'win1252');
    expect(read(bytes).warnings).toMatchObject([{ code: 'charset-guessed', value: 'Käse' }]);
    expect(read(bytes, { settings: { charset: 'windows-1252' } }).warnings).toEqual([]);
  });

  it('points to the charset when a guess may be behind an error', () => {
    const { errors, charset } = read(iconv.encode(`${HEADER}\n1,2024-03-14,Pâté,,,,,refusé`, 'win1252'));
    expect(errors[0]!.message).toContain(`read as ${charset}`);
  });

  it('obeys a charset that is given', () => {
    const bytes = iconv.encode(`${HEADER}\n1,2024-03-14,米,,,,,pass`, 'gbk');
    expect(entriesOf(bytes, { charset: 'GBK' })[0]!.attributes).toEqual({ food: '米' });
    expect(codesOf(read(bytes, { charset: 'utf-8' }).warnings)).toEqual(['undecodable-text']);
  });
});

describe('a file that is refused whole', () => {
  it.each<[string, string | Uint8Array, Parameters<typeof read>[1]?]>([
    ['empty-file', ''],
    ['no-records', HEADER],
    ['second-table', `id,date,verdict\n9,2024-03-14,fail\n\n${TEXT}`],
    ['unclosed-quote', `${HEADER}\n1,2024-03-14,"Rice,Lead,1,mg/kg,2,\n${first}`],
    ['unknown-charset', TEXT, { charset: 'klingon' }],
    ['unsupported-media-type', TEXT, { mediaType: 'image/png' }],
    ['unsupported-media-type', '%PDF-1.7\nsome text'],
    ['unsupported-media-type', '<html><table></table></html>', { mediaType: 'application/vnd.ms-excel' }],
    ['damaged-workbook', workbookOf({ Data: ROWS }).slice(0, 2000)],
    ['invalid-default', TEXT, { defaults: { sampled_on: 'yesterday' } }],
    ['invalid-default', TEXT, { defaults: { strategy: 'whim' } }],
    ['too-large', `${HEADER}\n${'x,'.repeat(501)}`],
    ['too-large', `${HEADER}\n${'x'.repeat(10_001)}`],
    ['too-large', `{"samples":${'['.repeat(100_000)}`],
  ])('gives %s (%#)', (code, content, options = {}) => {
    expect(read(content, options)).toMatchObject({ unreadable: true, entries: [], errors: [{ code }] });
  });
});
