import type { Client } from '../client.ts';
import { PROGRAM, PROGRAM_NAME } from './records.ts';
import { meatSpectra, SPOILAGE_CUTS } from './spectra.ts';

const SPECTRA = 160;
const MODELS = [
  { name: 'Fat', preset: 'quantity', target: 'fat' },
  { name: 'Species', preset: 'variety', target: 'class' },
  { name: 'Freshness', preset: 'freshness', indicators: SPOILAGE_CUTS },
];
const SPOILED = 2;

/** Stores spectra, trains a model of each kind, and screens these samples for spoilage with the last. */
export async function screenBySpectra(client: Client, ids: string[]): Promise<void> {
  const upload = (path: string, table: string) => client.fetch('POST', path, table, { 'content-type': 'text/csv' });
  const query = new URLSearchParams({ program: PROGRAM_NAME, name: 'Minced meat (synthetic)' });
  const stored = await upload(`/v1/spectral/datasets?${query}`, meatSpectra(SPECTRA));
  const { id: dataset } = (await stored.json()) as { id: string };

  let model = '';
  for (const request of MODELS) {
    const { job } = await client.call<{ job: string }>('POST', '/v1/spectral/models', { dataset, ...request });
    ({ model } = await client.follow<{ model: string }>(job, `Spectral model: ${request.name}`));
  }
  await upload(`${PROGRAM}/screenings?model=${model}&leastGrade=${SPOILED}`, meatSpectra(ids.length, { seed: 2, ids }));
}
