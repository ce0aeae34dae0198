import { describe, expect, it } from 'vitest';
import { file, jcamp, OPUS_BLOCK, opus, read, refusal, spc } from './writers.ts';

describe('JCAMP-DX', () => {
  const x = [100, 99, 98, 97, 96, 95, 94, 93];
  const y = [10, 12, 14, 16, 16, 16, -5, 50].map((value) => value / 2);

  it.each([
    ['plain numbers', '100 10 12 14 16\n96 16,1.6E+01 -5 5E1'],
    ['signs for separators', '100+10+12+14+16\n96+16+16-5+50'],
    ['squeezed digits', '100A0A2A4A6\n96A6A6eE0'],
    ['repeated values', '100A0A2A4A6U\n94eE0'],
    ['differences, with a check on each line', '100A0KKK\n97A6%%k1N5\n93E0'],
    ['repeated differences', '100A0KU%Tk1N5\n93E0'],
    ['a repeat of the check value', '100A0KU\n97A6UeE0'],
    ['a closing zero', '100A0KU%Tk1N5\n93@'],
  ])('reads %s', (_, data) => {
    expect(read(file('a.jdx', jcamp(data, 8))).spectra).toEqual([{ id: 'a', x, y, unit: 'cm-1' }]);
  });

  it('reads pairs of points, and each block of a linked file, whatever it is called', () => {
    const pairs = jcamp('1.5, 2; 3, 4\n7, 6', 3, 'XYPOINTS=(XY..XY)');
    const linked = `##TITLE=Both\n##JCAMP-DX=5\n##BLOCKS=2\n${pairs}${jcamp('100 2 4', 2)}##END=\n\x1a`;
    expect(read(file('a.txt', linked)).spectra).toMatchObject([
      { id: 'a#1', x: [1.5, 3, 7], y: [1, 2, 3] },
      { id: 'a#2', x: [100, 99], y: [1, 2] },
    ]);
  });

  it.each([
    [jcamp('100A0KKK\n97A7%%k1N5', 8), /row 10: The line checks for 17, but the one before ends at 16/],
    [jcamp('100 1 2 3', 8), /has 3 values, and NPOINTS counts 8/],
    [jcamp('100As99999999999', 8), /more values than the 8/],
    [jcamp('100As99999999', 999_999_999), /^too-large/],
    [jcamp('100AS99999', 199_999).repeat(3), /far more points than a file of this size/],
    [jcamp('100 1 ? 3', 3), /row 9: "\?" stands where a number must be/],
    [jcamp('100 1 2', 2).replace('##END=', ''), /cut short/],
    [jcamp('1,2', 1, 'PEAK TABLE=(XY..XY)'), /Peak tables and NTUPLES are not read/],
  ])('refuses a damaged file (%#)', (text, message) => {
    expect(refusal(file('a.jdx', text))).toMatch(message);
  });
});

describe('SPC', () => {
  const x = [900, 800, 700];
  const spectra = [
    [1.5, -2.25, 3],
    [4, 5.5, -6],
  ];

  it.each([
    {},
    { values: 'int32' },
    { values: 'int16' },
    { axis: 'listed' },
    { axis: 'each', values: 'int32' },
    { isOld: true, values: 'int32' },
  ] as const)('reads %o in the order of the file', (form) => {
    expect(read(file('a.spc', spc(x, [spectra[0]!], form))).spectra).toEqual([
      { id: 'a', x, y: spectra[0], unit: 'nm' },
    ]);
    const both = spectra.map((y, at) => ({ id: `a#${at + 1}`, x, y, unit: 'nm' }));
    expect(read(file('a.spc', spc(x, spectra, form))).spectra).toEqual(both);
  });

  it.each([4, 24])('refuses a count at byte %i that the file does not bear out', (at) => {
    const bytes = spc(x, spectra);
    bytes.writeUInt32LE(4e9, at);
    expect(refusal(file('a.spc', bytes))).toMatch(/"a.spc": The SPC file is cut short: it has 600 bytes/);
  });

  it('refuses a NaN, and an axis out of order', () => {
    expect(refusal(file('a.spc', spc(x, [[1, Number.NaN, 2]])))).toMatch(/Spectrum 1 has NaN at 800/);
    expect(refusal(file('a.spc', spc([1, 3, 2], spectra, { axis: 'listed' })))).toMatch(/2 follows 3/);
  });
});

describe('OPUS', () => {
  const bytes = opus([
    [OPUS_BLOCK.sample, [1, 2, 3]],
    [OPUS_BLOCK.absorbance, [4, 5, 6]],
    [OPUS_BLOCK.originalAbsorbance, [7, 8, 9]],
    [OPUS_BLOCK.reference, [10, 11, 12]],
  ]);

  it('reads the processed result', () => {
    expect(read(file('a.0', bytes)).spectra).toEqual([
      { id: 'a.0', sample: 'a', x: [4000, 2500, 1000], y: [4, 5, 6], unit: 'cm-1' },
    ]);
  });

  it('reads every block on request', () => {
    expect(read(file('a.0', bytes), { allBlocks: true }).spectra.map(({ id, y }) => `${id} ${y[0]}`)).toEqual([
      'a.0#absorbance 4',
      'a.0#absorbance 2 7',
      'a.0#sample spectrum 1',
      'a.0#reference spectrum 10',
    ]);
  });

  it('refuses a background alone, and a file cut short', () => {
    expect(refusal(file('a.0', opus([[OPUS_BLOCK.reference, [1, 2]]])))).toMatch(/no single spectrum of a sample/);
    expect(refusal(file('a.0', bytes.subarray(0, -8)))).toMatch(/cut short/);
  });
});

describe('text with one spectrum', () => {
  const points = '400.5\t0.25\n401\t-1.5\n402.25\t3\n';
  const suite = 'Any title\n++++++++++\nNumber of Pixels: 3\n>>>>>Begin<<<<<\n';

  it.each([
    ['tabs', points],
    ['commas and a header', `nm,Absorbance\n${points.replaceAll('\t', ',')}`],
    ['spaces and decimal commas', points.replaceAll('\t', '   ').replaceAll('.', ',')],
    ['spaces under a header of many words', `Wavelength (nm) Absorbance (AU)\n${points.replaceAll('\t', ' ')}`],
    ['semicolons and decimal commas', points.replaceAll('\t', ';').replaceAll('.', ',')],
    ['settings before and after', `# A note, 1\nTITLE\tbeef\nNPOINTS\t3\n${points}\nScans\t32\n`],
    ['SpectraSuite', `${suite}${points.replaceAll('.', ',')}>>>>>End<<<<<\n`.replaceAll('\n', '\r\n')],
    ['SpectraSuite without its last line', suite + points],
    ['OceanView', 'Data from a Node\n\rPixels: 9\n>>>>>Begin<<<<<\n4.005E2\t25E-2\n401\t-1.5E0\n402.25\t3\n'],
    ['Jaz', `${suite}W\tD\tR\tS\tP\n${points.replaceAll('\t', '\t7\t8\t9\t')}>>>>>End<<<<<`],
  ])('reads %s', (_, text) => {
    expect(read(file('a.txt', text)).spectra).toMatchObject([{ id: 'a', x: [400.5, 401, 402.25], y: [0.25, -1.5, 3] }]);
  });

  it.each([
    [`${suite}400\t1\n401\t2\n`, /has 2 of its 3 points/],
    [`399\tNaN\n${points}`, /row 1, column B: "NaN" is not a number/],
    [`nm\tA\n399\t\n${points}`, /row 2, column B: The cell is empty/],
    [`nm\tA\nNaN\t1\n${points}`, /row 2, column A: "NaN" is not a number/],
    [`nm\tA\n\t1\n${points}`, /row 2, column A: The cell is empty/],
    [`${points}4o3.5\t1`, /row 4, column A: "4o3.5" is not a number/],
    [`${points}403`, /row 4: The row has 1 cells/],
    [`${points}401\t1`, /row 4, column A: The axis has 401 twice/],
  ])('never drops a faulty point (%#)', (text, message) => {
    expect(refusal(file('a.txt', text))).toMatch(message);
  });
});
