import '../../support/seed.ts';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { FileError } from '../../../src/formats/tables/file-error.ts';
import { readSpectra, type SpectralFile } from '../../../src/reading/spectra/index.ts';
import { envi, file, jcamp, OPUS_BLOCK, opus, read, spc } from './writers.ts';

const numRuns = 200;
const two = [
  [1, 2, 3],
  [4, 5, 6],
];
const SAMPLES: Record<string, SpectralFile[]> = {
  'a wide table': [file('a.csv', 'id,fat,1,2,3\na,1,0.5,2,3\n"b",2,4,5,6\n')],
  'a transposed table': [file('a.csv', 'nm;a;b\nfat;1;2\n400;0,5;2\n410;3;4\n420;5;6\n')],
  'a table of targets': [file('t.csv', 'id,fat,class\na,1,x\nb,2,y\n'), file('a.dpt', '1 2\n2 3\n')],
  'two columns': [file('a.txt', 'x y\n1 2\n2 3\n3 5\n')],
  'Ocean Optics': [file('a.txt', '+++++\nPixels: 2\n>>>>>a<<<<<\nW\tS\tP\n1\t2\t3\n2\t3\t4\n')],
  'JCAMP-DX': [file('a.jdx', jcamp('100A0KU\n97A6%Tk1N5\n93E0', 8))],
  SPC: [file('a.spc', spc([1, 2, 3], two))],
  'SPC with an axis each': [file('a.spc', spc([1, 2, 3], two, { axis: 'each' }))],
  'old SPC': [file('a.spc', spc([1, 2, 3], two, { isOld: true, values: 'int32' }))],
  OPUS: [file('a.0', opus([[OPUS_BLOCK.absorbance, two[0]!]]))],
  ENVI: [...envi('a', () => 1), ...envi('white', () => 2)],
  ZIP: [file('a.zip', zipSync({ 'a.dpt': Buffer.from('1 2\n2 3\n') }, { mtime: '2020-01-01' }))],
};

const edit = fc.record({
  // Counts and flags are in the first bytes.
  at: fc.oneof(fc.nat(32), fc.nat(700)),
  removed: fc.constantFrom(0, 1, 1, 1, 4, 1000),
  added: fc.oneof(
    fc.uint8Array({ minLength: 1, maxLength: 1 }),
    fc.constantFrom(...['', '\n', ',', '"', '9', '99999999', ' '].map((text) => Buffer.from(text))),
  ),
});

it.each(Object.entries(SAMPLES))('gives sound spectra or a refusal for any damage to %s', (_, [first, ...others]) => {
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
    const bytes = edits.reduce((before, { at, removed, added }) => {
      const start = at % (before.length + 1);
      return Buffer.concat([before.subarray(0, start), added, before.subarray(start + removed)]);
    }, first!.bytes);
    try {
      const { spectra, columns } = readSpectra([{ ...first!, bytes }, ...others], { charset: 'latin1' });
      expect(spectra.length).toBeGreaterThan(0);
      for (const cells of columns.values()) expect(cells).toHaveLength(spectra.length);
      for (const { x, y } of spectra) {
        expect(y).toHaveLength(x.length);
        expect([...x, ...y].every(Number.isFinite)).toBe(true);
        expect(new Set(x).size).toBe(x.length);
      }
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
    }
  });
  fc.assert(property, { numRuns });
});

it('reads back any wide table, whatever its delimiter and decimal mark', () => {
  const values = fc.array(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
    { minLength: 3, maxLength: 3 },
  );
  const form = fc.constantFrom([',', '.'], [';', ','], [';', '.'], ['\t', ','], ['\t', '.'], [' ', '.']);
  const property = fc.property(fc.array(values, { minLength: 1, maxLength: 5 }), form, (spectra, [delimiter, mark]) => {
    const rows = [['id', 400.5, 401, 402], ...spectra.map((y, at) => [`s${at}`, ...y])];
    const text = rows.map((cells) => cells.join(delimiter).replaceAll('.', mark)).join('\n');
    expect(read(file('a.csv', text)).spectra).toEqual(
      spectra.map((y, at) => ({ id: `s${at}`, x: [400.5, 401, 402], y })),
    );
  });
  fc.assert(property, { numRuns });
});
