// Random bytes seldom make a count that is extreme and still well formed. These put such counts where they are read.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError } from '../../../src/formats/tables/file-error.ts';
import { writeXlsx } from '../../../src/formats/tables/write.ts';
import { readSpectra } from '../../../src/reading/spectra/index.ts';
import { FUZZ_TIMEOUT, ODD_TEXTS, runs } from '../../support/fuzz.ts';
import { envi, file, jcamp, OPUS_BLOCK, opus, spc } from '../spectra-files/writers.ts';

function expectSpectraOrRefusal(files, options = {}) {
  try {
    for (const { x, y } of readSpectra(files, { charset: 'latin1', ...options }).spectra) {
      expect(y).toHaveLength(x.length);
      expect([...x, ...y].every(Number.isFinite)).toBe(true);
    }
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
  }
}

const WORDS = [0, 1, 2, 0xffff, 0x10000, 0x7fffffff, 0x80000000, 0xffffffff, 0x7f800000, 0x7ff00000, 0x7fefffff];
const some = (edit) => fc.array(fc.tuple(fc.noBias(fc.nat()), edit), { minLength: 1, maxLength: 3 });
const rising = [1, 2, 3];

test.each([
  ['a.0', opus([OPUS_BLOCK.sample, OPUS_BLOCK.reference, OPUS_BLOCK.absorbance].map((block) => [block, rising]))],
  ['a.spc', spc(rising, [rising, rising], { axis: 'each' })],
  [
    'a.xlsx',
    writeXlsx(
      [
        ['id', 400, 410, 420],
        ['a', ...rising],
      ],
      'Spectra',
    ),
  ],
])('extreme words in %s give spectra or a refusal', FUZZ_TIMEOUT, (name, sound) => {
  const property = fc.property(some(fc.constantFrom(...WORDS)), (edits) => {
    const bytes = Buffer.from(sound);
    for (const [place, word] of edits) bytes.writeUInt32LE(word, 2 * (place % ((bytes.length >> 1) - 1)));
    expectSpectraOrRefusal([file(name, bytes)], { allBlocks: edits.length === 2 });
  });
  fc.assert(property, runs(500));
});

const [header, data] = envi('a', (line, sample, band) => 1 + line + sample + band);
const OPTIONAL_KEYS = 'header offset = 0\ndata ignore value = 1\nreflectance scale factor = 10\n';

test.each([
  ['a.hdr', `${header.bytes}\n${OPTIONAL_KEYS}`, [data]],
  ['a.jdx', jcamp('100 1 2 3\n97 4 5', 5), []],
])('extreme numbers in %s give spectra or a refusal', FUZZ_TIMEOUT, (name, sound, others) => {
  const options = fc.constantFrom({}, { pixels: true }, { region: { x: 1, y: 0, width: 1, height: 1 } });
  const number = fc.oneof(fc.constantFrom(...ODD_TEXTS), fc.constantFrom(...WORDS), fc.nat(15));
  const property = fc.property(some(number), options, (edits, chosen) => {
    const pieces = sound.split(/(\d[\d.]*)/);
    for (const [place, text] of edits) pieces[1 + 2 * (place % (pieces.length >> 1))] = text;
    expectSpectraOrRefusal([file(name, pieces.join('')), ...others], chosen);
  });
  fc.assert(property, runs(500));
});
