import { dayNumber, isoDate, today } from '../../domain/dates.ts';
import type { Client } from '../client.ts';
import { PROGRAM } from './records.ts';

const BUDGET = 2000;
const dayFromToday = (days: number) => isoDate(dayNumber(today()) + days);

async function openCase(client: Client): Promise<string> {
  const { items } = await client.call<{ items: { id: string; rules: string[] }[] }>(
    'GET',
    `${PROGRAM}/alerts?state=open&limit=1000`,
  );
  const alerts = items.filter(({ rules }) => rules.includes('harm')).map(({ id }) => id);
  const title = 'Demothrin in cooked sausage';
  const { id } = await client.call<{ id: string }>('POST', `${PROGRAM}/cases`, {
    title,
    alerts,
    owner: 'admin',
    due: dayFromToday(14),
  });
  await client.call('POST', `${PROGRAM}/cases/${id}/notes`, {
    text: 'An example: the result is legal, so ask a toxicologist.',
  });
  return `Cases: "${title}" is open, for a result that is legal and may still harm.`;
}

async function issueReport(client: Client): Promise<string> {
  const period = { from: dayFromToday(-365), to: dayFromToday(-1) };
  await client.call('POST', `${PROGRAM}/reports`, period);
  const { totals } = await client.call<{ totals: { samples: number; aboveLimit: number } }>(
    'GET',
    `${PROGRAM}/report?${new URLSearchParams(period)}`,
  );
  return `Report: the last twelve months are issued, with ${totals.aboveLimit} of ${totals.samples} samples above a limit.`;
}

async function planNextYear(client: Client): Promise<string> {
  const request = { name: 'Next year', budget: BUDGET, by: ['food', 'origin'] };
  const plan = await client.call<{ expectedFailuresInterval: number[] }>('POST', `${PROGRAM}/plans`, request);
  const [low, high] = plan.expectedFailuresInterval.map(Math.round);
  return `Plan: "${request.name}" has ${BUDGET} samples, and should find ${low} to ${high} failures.`;
}

/** The rest of a regulator's year, once its records are in. Gives a line for each step. */
export async function workTheYear(client: Client): Promise<string[]> {
  return [await openCase(client), await issueReport(client), await planNextYear(client)];
}
