import { meatSpectra } from '../../src/bin/demo/spectra.ts';

export { meatSpectra, SPOILAGE_CUTS } from '../../src/bin/demo/spectra.ts';

export const cellsOf = (csv) =>
  csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));

/** Synthetic spectra as `/read` gives them, each with its reference values. */
export function measuredSpectra(count, seed) {
  const [header, ...rows] = cellsOf(meatSpectra(count, { seed }));
  const x = header.slice(6).map(Number);
  return rows.map(([id, , species, fat, tvc, , ...y]) => ({ id, x, y: y.map(Number), species, fat: +fat, tvc: +tvc }));
}

export const twoColumns = ({ x, y }) => x.map((position, band) => `${position}\t${y[band]}`).join('\n');

export function formOf(parts) {
  const form = new FormData();
  for (const [field, content, filename] of parts) {
    if (filename) form.append(field, new Blob([content]), filename);
    else form.append(field, content);
  }
  return form;
}

export const PLSR = { steps: [{ name: 'snv' }], model: { name: 'plsr' } };
export const PLS_DA = { steps: [{ name: 'snv' }], model: { name: 'pls-da' } };

export async function trained(client, request) {
  return (await client.done((await client.ok('POST', '/v1/spectral/models', request)).job)).model;
}

/** A synthetic second instrument, with another gain and a ripple. */
export const onOtherInstrument = ({ id, x, y }) => ({
  id,
  x,
  y: y.map((value, band) => 1.05 * value + 0.02 * Math.sin(band / 7)),
});
