import { expect, test } from 'vitest';
import { readSpectra } from '../../../src/reading/spectra/index.ts';

function read(files: Record<string, string | Uint8Array>) {
  const { spectra, columns } = readSpectra(
    Object.entries(files).map(([filename, content]) => ({ filename, bytes: Buffer.from(content) })),
  );
  return {
    spectra: spectra.map(({ x, y, ...rest }) => ({ ...rest, x: [...x], y: [...y] })),
    columns: Object.fromEntries(columns),
  };
}

test('a NIRscan file gives its absorbance, and its coefficients are no axis', () => {
  const text =
    'Method:,Column 1,,\nShift Vector Coefficients:,-4.2,0.03,-0.0006,,\nWavelength (nm),Absorbance (AU),Reference Signal (unitless),Sample Signal (unitless)\n901,0.1,1000,776\n905,0.2,1120,859\n909,0.3,1240,938';
  expect(read({ 'a.csv': text }).spectra).toEqual([{ id: 'a', unit: 'nm', x: [901, 905, 909], y: [0.1, 0.2, 0.3] }]);
});

test('a SCiO table gives its spectra, without the row of types or the raw signals', () => {
  const text =
    'name,demo,,,,,\nid,Fat,spectrum_740.0,spectrum_741.0,wr_raw_740.0,wr_raw_741.0,sample_raw_740.0\nint,int,float,float,float,float,float\n1,21,0.61,0.62,900,910,549\n2,25,0.51,0.52,900,910,459';
  const { spectra, columns } = read({ 'a.csv': text });
  expect(spectra[1]).toEqual({ id: '2', x: [740, 741], y: [0.51, 0.52] });
  expect(columns).toEqual({ Fat: ['21', '25'] });
});

test('a first column under the axis’s name holds the ids', () => {
  expect(read({ 'a.csv': 'axis: wavelength (nm),908.1,914.3,920.5\nK1,1,2,3\nK10,4,5,7' }).spectra).toMatchObject([
    { id: 'K1', unit: 'nm' },
    { id: 'K10' },
  ]);
});

test('a cube takes its gains and offsets, and loses its bad bands', () => {
  const header =
    'ENVI\nsamples = 1\nlines = 1\nbands = 3\ndata type = 1\ninterleave = bip\nwavelength = {400, 410, 420}\ndata gain values = {0.5, 1, 2}\ndata offset values = {1, 1, 3}\nbbl = {1, 0, 1}';
  expect(read({ 'a.hdr': header, 'a.raw': Uint8Array.of(10, 10, 10) }).spectra).toMatchObject([
    { x: [400, 420], y: [6, 23] },
  ]);
});

test('JCAMP-DX may repeat a point, but not give a band two values', () => {
  const file = (points: string) => ({ 'a.jdx': `##TITLE=a\n##JCAMP-DX=4.24\n##XYPOINTS=(XY..XY)\n${points}\n##END=` });
  expect(read(file('3,1\n2,5\n2,5\n1,2')).spectra).toMatchObject([{ x: [3, 2, 1], y: [1, 5, 2] }]);
  expect(() => read(file('3,1\n2,5\n2,6\n1,2'))).toThrow(/twice/);
});
