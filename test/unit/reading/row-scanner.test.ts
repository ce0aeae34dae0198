import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { RowScanner } from '../../../src/formats/tables/row-scanner.ts';
import { FindingList } from '../../../src/reading/findings.ts';
import { openUpload } from '../../../src/reading/open-upload.ts';
import { times } from '../../support/synthetic.ts';

function scan(text, chunkSize) {
  const [bytes, scanner] = [Buffer.from(text), new RowScanner(',')];
  for (let start = 0; start < bytes.length; start += chunkSize) scanner.add(bytes.subarray(start, start + chunkSize));
  return scanner.finish().slice();
}

const tidy = (rows) => rows.map((row) => (row.some((cell) => cell.trim()) ? row.map((cell) => cell.trim()) : []));

it('splits text as Papa Parse does, wherever the chunks end', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', 'b', '铅', ',', '"', '\n', ' '), maxLength: 4 });
  const rows = fc.array(fc.array(cell, { minLength: 2, maxLength: 5 }), { minLength: 1, maxLength: 12 });
  const newline = fc.constantFrom('\n', '\r\n', '\r');
  const property = fc.property(
    rows,
    newline,
    fc.boolean(),
    fc.integer({ min: 1, max: 60 }),
    (rows, newline, quotes, size) => {
      const text = Papa.unparse(rows, { newline, quotes });
      expect(scan(text, size)).toEqual(tidy(Papa.parse(text, { delimiter: ',', newline }).data));
    },
  );
  fc.assert(property, { numRuns: 500 });
});

it('reads a row as it does alone, whatever the rows before it lead it to expect', () => {
  const cell = fc.constantFrom('', 'a', 'abcd', 'abcde', '"a"', '"a,b"', '"a\nb"', ' "a,b"', 'b"');
  const line = fc.array(cell, { minLength: 2, maxLength: 4 }).map((cells) => ['x', ...cells].join());
  const lines = fc.array(line, { minLength: 1, maxLength: 40, size: 'max' });
  const property = fc.property(
    lines,
    fc.constantFrom('\n', '\r\n'),
    fc.integer({ min: 1, max: 200 }),
    (all, newline, size) => {
      expect(scan(all.join(newline), size)).toEqual(all.flatMap((text) => scan(text, 1000)));
    },
  );
  fc.assert(property, { numRuns: 20 });
  expect(scan('x, "a,b\ny, "q\nx, "a,b"', 100).at(-1)).toEqual(['x', 'a,b']);
});

it.each([
  ['a, "b, c" ,d', ['a', 'b, c', 'd']],
  ['a, "b" c,d', ['a', '"b" c', 'd']],
  ['a,5" pipe,d', ['a', '5" pipe', 'd']],
  ['a,"b\r\nc",""', ['a', 'b\nc', '']],
])('reads the quotes in %j', (text, cells) => {
  for (const size of [1, 3, 100]) expect(scan(text, size)).toEqual([cells]);
});

it.each(['a,b\nc,"d', 'a,b\nc,"d"e,f', 'a,b\nc,"d""'])('names the row of the stray quote in %j', (text) => {
  for (const size of [1, 100]) {
    expect(() => scan(text, size)).toThrow(expect.objectContaining({ code: 'unclosed-quote', place: { row: 2 } }));
  }
});

it('keeps every cell of a file with more texts and rows than a block holds', () => {
  const rows = times(140_000, (row) => [`S${row >> 3}`, `${row}`, 'x']);
  expect(scan(rows.join('\n'), 50_000).join('\n')).toBe(rows.join('\n'));
});

it.each(['gb18030', 'utf-8', 'utf-16'])('finds %s that first shows megabytes into a file', (charset) => {
  const late = times(30, (row) => `T${row},猪肉及其制品,克伦特罗,未检出`);
  const text = ['id,food,analyte,value', ...times(90_000, (row) => `S${row},rice,cadmium,0.01`), ...late].join('\n');
  const upload = { bytes: iconv.encode(text, charset), mediaType: 'text/csv' };
  const { tables } = openUpload(upload, { settings: {} }, new FindingList());
  expect([tables[0].rows.at(0)[0], ...tables[0].rows.slice(90_001).map(String)]).toEqual(['id', ...late]);
});
