import { utils, write } from '@e965/xlsx';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { file, jcamp, OPUS_BLOCK, opus, read, refusal, spc } from './writers.ts';

const CLEAN = 'id,split,fat,1100,1100.5,1101\na,train,12.5,0.25,-1,1200.5\nb,test,,0.5,2,3\n';
const x = [1100, 1100.5, 1101];
const EXPECTED = {
  spectra: [
    { id: 'a', x, y: [0.25, -1, 1200.5] },
    { id: 'b', x, y: [0.5, 2, 3] },
  ],
  columns: { split: ['train', 'test'], fat: ['12.5', null] },
};

function workbook(sheets: Record<string, unknown[][]>, bookType: 'xlsx' | 'ods' = 'xlsx'): Buffer {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  return write(book, { type: 'buffer', bookType });
}

describe('a wide table', () => {
  const withBands = (bands: string) => CLEAN.replace('1100,1100.5,1101', bands);

  it.each([
    ['clean', CLEAN],
    ['with units', withBands('1100nm,1100.5 nm,1101 (nm)')],
    ['from R', withBands('"X1100","X1100.5","X1101"')],
    ['with full-width digits', withBands('１１００,1100.5,1101')],
    ['in capitals', CLEAN.replace('id,split', 'ID, Split ')],
    ['with another name for id', CLEAN.replace('id', 'Sample name')],
    ['with semicolons and decimal commas', CLEAN.replaceAll(',', ';').replaceAll('.', ',')],
    ['with quoted decimal commas', CLEAN.replace(/(\d+)\.(\d+)/g, '"$1,$2"')],
    ['with thousands marks', withBands('"1,100","1,100.5","1,101"').replace('1200.5', '"1,200.5"')],
    ['as UTF-16 with tabs', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['with a title, a margin and a total', `Run 12, 2024\n\n${CLEAN.replace(/^(?=.)/gm, ',')},Total,,,1,1,1\n,,,\n`],
    ['gzipped', gzipSync(Buffer.from(CLEAN))],
    ['transposed', 'Wavelength,a,b\nsplit,train,test\nfat,12.5,\n1100,0.25,0.5\n1100.5,-1,2\n1101,1200.5,3\n'],
  ])('reads the same %s', (_, content) => {
    expect(read(file('a.csv', content))).toMatchObject(EXPECTED);
  });

  it.each(['xlsx', 'ods'] as const)('reads a wide sheet of %s beside its targets and notes', (type) => {
    const bands = Array.from({ length: 700 }, (_, at) => 400 + at / 2);
    const spectra = [
      ['id', ...bands],
      ['a', ...bands.map((band) => band / 4)],
    ];
    const sheets = {
      Notes: [['Synthetic']],
      Spectra: spectra,
      Fat: [
        ['id', 'fat'],
        ['A', 1.234],
      ],
    };
    expect(read(file(`a.${type}`, workbook(sheets, type)))).toEqual({
      spectra: [{ id: 'a', x: bands, y: bands.map((band) => band / 4) }],
      columns: { fat: ['1.234'] },
      warnings: [expect.stringMatching(/Sheet "Notes" .* is left out/)],
    });
  });

  it('numbers rows that have no ids, and keeps any header as a target', () => {
    const { spectra, columns } = read(file('a.csv', 'B1,__proto__,3,2,1\n5,"x\ny",1,2,4\n6,z,3,5,4\n'));
    expect(spectra).toMatchObject([{ id: '1', x: [3, 2, 1] }, { id: '2' }]);
    expect(Object.entries(columns)).toEqual([
      ['B1', ['5', '6']],
      ['__proto__', ['x\ny', 'z']],
    ]);
  });

  it.each([
    ['rows of numbers alone', '400,410,420\n0.9,0.1,0.5\n0.2,0.4,0.3\n'],
    ['columns of numbers alone', '400,0.9,0.2\n410,0.1,0.4\n420,0.5,0.3\n'],
    ['rows that pandas numbered', ',400,410,420\n0,0.9,0.1,0.5\n1,0.2,0.4,0.3\n'],
    ['columns that pandas numbered', ',0,1\n400,0.9,0.2\n410,0.1,0.4\n420,0.5,0.3\n'],
    ['columns under a blank corner', ',a,b\n400,0.9,0.2\n410,0.1,0.4\n420,0.5,0.3\n'],
    ['columns of numbered samples', 'nm,7,8\n400,0.9,0.2\n410,0.1,0.4\n420,0.5,0.3\n'],
    ['rows under the name of the axis', 'nm,400,410,420\na,0.9,0.1,0.5\nb,0.2,0.4,0.3\n'],
  ])('finds the axis of %s', (_, text) => {
    const axis = [400, 410, 420];
    expect(read(file('a.csv', text)).spectra).toMatchObject([
      { x: axis, y: [0.9, 0.1, 0.5] },
      { x: axis, y: [0.2, 0.4, 0.3] },
    ]);
  });

  it.each([
    [',2,3', ',2', /^ragged-row: In "a.csv", row 3: The row has 5 cells, and the table has 6/],
    [',2,3', ',2,3,4', /row 3: The row has 7 cells/],
    [',2,3', ',NaN,3', /^bad-value: In "a.csv", row 3, column E \(1100.5\): "NaN" is not a number/],
    [',2,3', ',,3', /row 3, column E \(1100.5\): The cell is empty/],
    [',2,3', ',0x10,3', /"0x10" is not a number/],
    [',2,3', ',1e999,3', /"1e999" is not a number/],
    [',2,3', ',"1,234",3', /"1,234" may be a decimal or thousands/],
    [',1101', ',1100', /^bad-axis: In "a.csv", row 1, column F: The axis has 1100 twice/],
    [',1101', ',1099', /1099 follows 1100.5/],
    ['1100.5', '11OO.5', /column E: The header "11OO.5" stands among the bands/],
    [',1100,', ',,', /column D: These values have no header/],
    [',1100,', ',#REF!,', /column D: These values have "#REF!" for a header/],
    ['\nb,', '\na,', /^duplicate-id: In "a.csv", row 3, column A: The id "a" is used twice/],
    ['\nb,', '\n,', /row 3, column A: The id is empty/],
    ['fat', 'SPLIT', /two columns named "split"/],
    ['test', '"test', /^unclosed-quote: In "a.csv", row 3/],
    [/\n.*/s, '', /no spectra under it/],
  ])('refuses %s changed to %s', (from, to, message) => {
    expect(refusal(file('a.csv', CLEAN.replace(from, to)))).toMatch(message);
  });

  it('refuses too many values before it reads any', () => {
    const header = `id,${[...Array(2000).keys()]}\n`;
    expect(refusal(file('a.csv', header.repeat(50) + 'a,1\n'.repeat(30_000)))).toMatch(/more than 50,000,000 spectral/);
  });
});

describe('files with a table of targets', () => {
  const absorbance = opus([[OPUS_BLOCK.absorbance, [1, 2]]]);
  const files = [
    file('Beef.SPC', spc([1, 2], [[3, 4]])),
    file('run/pork.jdx', jcamp('100 1 2', 2)),
    file('veal.0', absorbance),
    file('veal.1', absorbance),
    file('7.dpt', '1 2\n2 3\n'),
    file('targets.csv', 'File;Group;fat\nveal;v;3\nPORK.JDX;p;2,5\nbeef;b;1\nlamb;l;4\n'),
  ];
  const archive = zipSync({
    ...Object.fromEntries(files.map(({ filename, bytes }) => [`all/${filename}`, bytes])),
    '__MACOSX/._Beef.SPC': Uint8Array.of(0, 5),
  });

  it.each([
    ['one by one', files],
    ['in a ZIP', [file('all.zip', archive)]],
  ])('are matched by name %s', (_, sent) => {
    const { spectra, columns, warnings } = read(sent);
    expect(spectra.map(({ id }) => id)).toEqual(['Beef', 'pork', 'veal.0', 'veal.1', '7']);
    expect(columns).toEqual({ group: ['b', 'p', 'v', 'v', null], fat: ['1', '2.5', '3', '3', null] });
    expect(warnings).toEqual([
      expect.stringMatching(/name no spectrum: "lamb"/),
      expect.stringMatching(/no row of targets: "7"/),
    ]);
  });

  it('takes numbers for ids, not for an axis', () => {
    expect(read([files[4]!, file('t.csv', 'id,fat\n6,1\n7,2\n8,3\n')]).columns).toEqual({ fat: ['2'] });
  });

  it('tells namesakes apart by their folders', () => {
    const sent = [
      file('a/1.dpt', '1 2\n2 3'),
      file('b/1.dpt', '1 2\n2 3'),
      file('t.csv', 'id,class\nb\\1,y\na/1.dpt,x'),
    ];
    expect(read(sent)).toMatchObject({
      spectra: [{ id: 'a/1.dpt' }, { id: 'b/1.dpt' }],
      columns: { class: ['x', 'y'] },
    });
  });

  it.each([
    [[files[0]!, { ...files[0]! }], /The id "Beef.SPC" is used twice/],
    [[files[4]!, files[5]!], /In "targets.csv": No row names a spectrum/],
    [[file('a.csv', CLEAN), file('t.csv', 'id,fat\na,13')], /"fat" of "a" is "13" here, and "12.5" in another/],
    [[files[5]!], /Those read are tables/],
    [[file('a.bmp', Uint8Array.of(0, 1, 2, 3, 0, 255, 0, 0, 7))], /"a.bmp".*JCAMP-DX, SPC, Bruker OPUS/],
    [[file('a.csv', '')], /The file is empty/],
    [[file('a.zip', archive.subarray(0, 300))], /ZIP archive is damaged/],
  ])('are refused with the cause (%#)', (sent, message) => {
    expect(refusal(sent)).toMatch(message);
  });

  it('refuses an archive by the size that it declares', () => {
    const bytes = Buffer.from(zipSync({ 'a.csv': new Uint8Array(2 ** 21) }, { level: 0 }));
    bytes.writeUInt32LE(2 ** 31, bytes.indexOf('PK\x01\x02') + 24);
    expect(refusal(file('a.zip', bytes))).toMatch(/more than 1,024 MB/);
  });
});

it('refuses a first or last band whose header has a word in it, and takes other numbers for targets', () => {
  const table = (header: string) => file('a.csv', `id,${header}\na,1,2,4,7\nb,2,3,6,8\n`);
  expect(refusal(table('about 1100,1102,1104,1106'))).toMatch(/column B: The header "about 1100" looks like/);
  expect(refusal(table('1106,1104,1102,1100 (noisy)'))).toMatch(/column E: The header "1100 \(noisy\)"/);
  expect(read(table('OD 600,1102,1104,1106')).columns).toEqual({ 'OD 600': ['1', '2'] });
});
