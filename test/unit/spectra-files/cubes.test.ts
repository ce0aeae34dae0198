import { describe, expect, it } from 'vitest';
import { ENVI_TYPES, envi, file, read, refusal } from './writers.ts';

const scene = (line: number, sample: number, band: number) => 10 * line + sample + 100 * band;
const leaf = envi('leaf', scene);
const corner = { region: { x: 1, y: 2, width: 2, height: 2 } };

describe('an ENVI cube', () => {
  const types = Object.keys(ENVI_TYPES).map(Number) as (keyof typeof ENVI_TYPES)[];

  it.each(['bil', 'bip', 'bsq'] as const)(
    'gives the mean of a region of %s, in every type and byte order',
    (interleave) => {
      for (const type of types) {
        for (const isBigEndian of [false, true]) {
          const cube = envi('leaf', scene, { interleave, type, isBigEndian, offset: 5 });
          expect(read(cube, corner).spectra).toEqual([{ id: 'leaf', x: [500, 600], y: [26.5, 126.5], unit: 'nm' }]);
        }
      }
    },
  );

  it('gives each pixel on request', () => {
    const pixels = read(leaf, { ...corner, pixels: true }).spectra.map(({ id, y }) => `${id} ${y}`);
    expect(pixels).toEqual(['leaf#x1y2 21,121', 'leaf#x2y2 22,122', 'leaf#x1y3 31,131', 'leaf#x2y3 32,132']);
  });

  it('is matched to its targets under either name of its header', () => {
    const sent = [{ ...leaf[0]!, filename: 'leaf.raw.hdr' }, leaf[1]!, file('leaf.csv', 'id,class\nLeaf.raw,sick')];
    expect(read(sent)).toMatchObject({ spectra: [{ id: 'leaf', y: [16, 116] }], columns: { class: ['sick'] } });
  });

  const edited = (from: string, to: string) => [file('leaf.hdr', `${leaf[0]!.bytes}`.replace(from, to)), leaf[1]!];

  it.each([
    [[leaf[0]!], /"leaf.hdr": This ENVI header came without its data/],
    [[leaf[1]!], /"leaf.raw": .* send it with the .hdr file/],
    [
      edited('= 4\nbands', '= 4000000000\nbands'),
      /cut short: "leaf.raw" has 96 bytes, and its header calls for 96000000000/,
    ],
    [edited('type = 4', 'type = 2'), /The header is not this cube's/],
    [edited('type = 4', 'type = 6'), /data type 6 is not read/],
    [edited('500,', ''), /1 wavelengths for 2 bands/],
    [edited('samples = 3', ''), /lacks "samples"/],
    [envi('leaf', () => Number.NaN), /no number at band 500/],
  ])('is refused with the cause (%#)', (sent, message) => {
    expect(refusal(sent)).toMatch(message);
  });

  it('refuses a region that is not inside it', () => {
    expect(refusal(leaf, { region: { ...corner.region, x: 2 } })).toMatch(
      /not inside the cube, which is 3 samples wide/,
    );
  });
});

describe('white and dark references', () => {
  const darkAt = (line: number, sample: number) => 8 + line + sample;
  const whiteAt = (line: number, sample: number) => darkAt(line, sample) + 16 * (sample + 1);
  const scan = envi('leaf', (line, sample, band) => darkAt(line, sample) + (4 + 4 * band) * (sample + 1));
  const [white, dark] = [envi('white', whiteAt), envi('dark', darkAt)];

  it.each([
    ['white', 'dark', undefined, undefined],
    ['WHITEREF_leaf', 'DARKREF_leaf', undefined, undefined],
    ['tile_white', 'cap_dark', undefined, undefined],
    ['leaf', 'leaf', 'white', 'dark'],
  ])('correct each pixel when named %s and %s, in the fields %s and %s', (first, second, whiteField, darkField) => {
    const sent = [
      ...envi(first, whiteAt, { field: whiteField }),
      ...scan,
      ...envi(second, darkAt, { field: darkField }),
    ];
    expect(read(sent).spectra).toMatchObject([{ id: 'leaf', y: [0.25, 0.5] }]);
  });

  it('are averaged along their lines when those are not the cube’s', () => {
    const references = [
      ...envi('white', (line) => 30 + 20 * line, { lines: 2 }),
      ...envi('dark', () => 8, { lines: 1 }),
    ];
    expect(read([...envi('leaf', () => 16), ...references]).spectra[0]!.y).toEqual([0.25, 0.25]);
  });

  it('go with the scan that they are named after', () => {
    const sent = [
      ...envi('a', () => 1),
      ...envi('b', () => 1),
      ...envi('whiteref_b', () => 4),
      ...envi('whiteref_a', () => 2),
    ];
    expect(read(sent).spectra.map(({ y }) => y[0])).toEqual([0.5, 0.25]);
  });

  it('are not mistaken for white wine', () => {
    expect(read([...envi('white_wine', scene), ...envi('red_wine', scene)]).spectra).toHaveLength(2);
  });

  it('leave a dead pixel out of the mean, and say so', () => {
    const sent = [
      ...scan,
      ...dark,
      ...envi('white', (line, sample) => (line + sample === 0 ? darkAt : whiteAt)(line, sample)),
    ];
    expect(read(sent).spectra[0]!.y).toEqual([0.25, 0.5]);
    expect(read(sent).warnings).toContainEqual(expect.stringMatching(/leaves out 2 of its values/));
    expect(refusal(sent, { pixels: true })).toMatch(/equals the dark one at band 500, in the pixel at x 0, y 0/);
  });

  it.each([
    [[...dark, ...envi('white', darkAt)], /equals the dark one at band 500, throughout the region/],
    [[...envi('dark', whiteAt), ...envi('white', darkAt)], /darker than the dark one/],
    [[...white, ...envi('dark', darkAt, { samples: 2 })], /"dark.hdr" has 2 samples and 2 bands, but the cube has 3/],
    [[...white, ...envi('white2', whiteAt)], /could be the reference of "leaf.hdr"/],
  ])('are refused with the cause (%#)', (references, message) => {
    expect(refusal([...scan, ...references])).toMatch(message);
  });
});
