import { dayNumber, isoDate } from '../../domain/dates.ts';
import type { Client } from '../client.ts';
import { withResidues } from './harm.ts';
import { meatProducts } from './meat-products.ts';

export const PROGRAM_NAME = 'meat';
export const PROGRAM = `/v1/programs/${PROGRAM_NAME}`;
export const SAMPLES = 10_000;
const LATEST_BATCH = 400;
const AWAITING = 24;

const CORRECTION = {
  reason: 'An example: a recall elsewhere makes fermented sausage riskier than these records show.',
  changes: [{ attribute: 'food', value: 'fermented sausage', weight: 2 }],
};

/** Posts a history, a latest batch, and samples without results yet. Returns the ids of the last. */
export async function loadRecords(client: Client): Promise<string[]> {
  // The dates are recent, because alerts about old samples are filed as historic.
  const yesterday = isoDate(dayNumber(new Date().toISOString()) - 1);
  const samples = withResidues(meatProducts(SAMPLES, 1, { warnings: true, lastDay: yesterday }));
  const awaiting = samples
    .slice(-AWAITING)
    .map((sample, index) => ({ ...sample, id: `NEW-${index + 1}`, results: [] }));
  for (const batch of [samples.slice(0, -LATEST_BATCH), samples.slice(-LATEST_BATCH), awaiting]) {
    await client.call('POST', `${PROGRAM}/batches`, { samples: batch });
  }
  return awaiting.map(({ id }) => id);
}

export async function trainAndCorrect(client: Client): Promise<void> {
  const run = async (label: string, path: string, body?: object) =>
    client.follow((await client.call<{ job: string }>('POST', PROGRAM + path, body)).job, label);
  await run('Generation 1', '/generations', {});
  await run('Generation 2, with a correction', '/corrections', CORRECTION);
  await run('Alerts', '/alerts/scan');
}
