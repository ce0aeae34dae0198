import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError } from '../../../src/formats/tables/file-error.ts';
import { readJsonSpectra } from '../../../src/reading/spectra/json-spectra.ts';

const read = (value) => readJsonSpectra(Buffer.from(JSON.stringify(value))).spectra;

test('spectra come back from JSON as they were, in any of its forms', () => {
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const spectrum = fc.record({
    id: fc.string(),
    y: fc.array(finite, { minLength: 1 }),
    step: fc.constantFrom(-2, 0.5),
  });
  fc.assert(
    fc.property(fc.array(spectrum, { minLength: 1 }), (drawn) => {
      const spectra = drawn.map(({ id, y, step }) => ({ id, x: y.map((_, band) => 900 + step * band), y }));
      const lines = readJsonSpectra(Buffer.from(spectra.map((one) => JSON.stringify(one)).join('\n'))).spectra;
      for (const found of [read({ spectra }), read(spectra), lines]) {
        expect(found.map(({ id, x, y }) => ({ id, x: [...x], y: [...y] }))).toEqual(spectra);
      }
    }),
  );
});

test('anything but numbers in a spectrum is refused', () => {
  const other = fc.jsonValue({ maxDepth: 3 }).filter((value) => typeof value !== 'number');
  fc.assert(
    fc.property(other, (value) => {
      for (const spectrum of [value, { x: [1, value], y: [1, 2] }, { x: [1, 2], y: [value, 2] }]) {
        expect(() => read({ spectra: [spectrum] })).toThrow(FileError);
      }
    }),
  );
});
