import { dayNumber, isoDate, today } from '../../domain/dates.ts';
import type { Client } from '../client.ts';
import { PROGRAM } from './records.ts';

const BUDGET = 2000;
const dayFromToday = (days: number) => isoDate(dayNumber(today()) + days);

async function openCase(client: Client, title: string, rule: string): Promise<string> {
  const { items } = await client.call<{ items: { id: string; rules: string[] }[] }>(
    'GET',
    `${PROGRAM}/alerts?state=open&limit=1000`,
  );
  const alerts = items.filter(({ rules }) => rules.includes(rule)).map(({ id }) => id);
  const { id } = await client.call<{ id: string }>('POST', `${PROGRAM}/cases`, {
    title,
    alerts,
    due: dayFromToday(14),
  });
  return `${PROGRAM}/cases/${id}`;
}

async function workCases(client: Client): Promise<string> {
  const [recalled, legal] = ['Salmonella in dried meat', 'Demothrin in cooked sausage'];
  const closed = await openCase(client, recalled, 'severe');
  for (const code of ['S', 'I']) await client.call('POST', `${closed}/actions`, { code, takenOn: today() });
  const reason = 'An example: the lot is recalled, and the plant has been inspected.';
  await client.call('POST', `${closed}/close`, { outcome: 'resolved', reason });

  const open = await openCase(client, legal, 'harm');
  await client.call('POST', `${open}/notes`, { text: 'An example: the result is legal, so ask a toxicologist.' });
  return `Cases: "${recalled}" is closed after a recall. "${legal}" is open: it is legal, and may still harm.`;
}

async function issueReport(client: Client): Promise<string> {
  const period = { from: dayFromToday(-364), to: today() };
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
  return [await workCases(client), await issueReport(client), await planNextYear(client)];
}
