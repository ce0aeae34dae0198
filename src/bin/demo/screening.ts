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

const upload = (client: Client, path: string, table: string) =>
  client.fetch('POST', path, table, { 'content-type': 'text/csv' });

/** Stores spectra, starts training a model of each kind, and returns the jobs. */
export async function startModels(client: Client): Promise<string[]> {
  const query = new URLSearchParams({ program: PROGRAM_NAME, name: 'Minced meat (synthetic)' });
  const stored = await upload(client, `/v1/spectral/datasets?${query}`, meatSpectra(SPECTRA));
  const { id: dataset } = (await stored.json()) as { id: string };
  const jobs = [];
  for (const request of MODELS) {
    jobs.push((await client.call<{ job: string }>('POST', '/v1/spectral/models', { dataset, ...request })).job);
  }
  return jobs;
}

/** Waits for the models, and screens these samples for spoilage with the last. */
export async function screenSamples(client: Client, jobs: string[], ids: string[]): Promise<void> {
  let model = '';
  for (const [place, job] of jobs.entries()) {
    ({ model } = await client.follow<{ model: string }>(job, `Spectral model: ${MODELS[place]!.name}`));
  }
  const address = `${PROGRAM}/screenings?model=${model}&leastGrade=${SPOILED}`;
  await upload(client, address, meatSpectra(ids.length, { seed: 2, ids }));
}
