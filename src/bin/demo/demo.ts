import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Config } from '../../config.ts';
import type { Segment } from '../../domain/analysis/segments.ts';
import { startService } from '../../service.ts';
import { Closers } from '../../wiring.ts';
import { Client } from '../client.ts';
import { stopOnSignal } from '../serve.ts';
import { HARM, loadReferenceTables } from './harm.ts';
import { PLANTED, WARNINGS } from './meat-products.ts';
import { loadRecords, PROGRAM, PROGRAM_NAME, SAMPLES, trainAndCorrect } from './records.ts';
import { screenSamples, startModels } from './screening.ts';
import { workTheYear } from './year.ts';

const listed = (lines: string[]) => lines.map((line) => `\n  - ${line}`).join('');

async function printRiskiest(client: Client, by: string): Promise<void> {
  const { items } = await client.call<{ items: Segment[] }>('GET', `${PROGRAM}/risk?by=${by}&limit=4`);
  console.log(`\n${`Riskiest by ${by.replace(',', ' and ')}`.padEnd(38)}  samples  failing  mean risk`);
  for (const { segment, samples, failureRate, meanRisk } of items) {
    const figures = [String(samples), `${(100 * failureRate!).toFixed(1)}%`].map((figure) => figure.padStart(9));
    console.log(
      `  ${Object.values(segment).join(', ').padEnd(36)}${figures.join('')}${meanRisk!.toFixed(2).padStart(11)}`,
    );
  }
}

/** The open trend alerts that name both a food and a hazard. */
async function risesFound(client: Client): Promise<string[]> {
  const { items } = await client.call<{ items: { segment: object; message: string }[] }>(
    'GET',
    `${PROGRAM}/alerts?state=open&kind=failures,levels`,
  );
  return items.filter(({ segment }) => 'food' in segment && 'analyte' in segment).map(({ message }) => message);
}

async function showMainJob(client: Client): Promise<void> {
  console.log(`Loading ${SAMPLES.toLocaleString('en')} synthetic samples of meat products…`);
  await loadReferenceTables(client);
  await client.call('PUT', PROGRAM, { autoTrain: false });
  const models = await startModels(client);
  const awaiting = await loadRecords(client);
  await trainAndCorrect(client);
  await screenSamples(client, models, awaiting);
  const year = await workTheYear(client);
  await client.call('PUT', PROGRAM, { autoTrain: true });
  for (const by of ['food,origin', 'food,packaging', 'annualSales']) await printRiskiest(client, by);
  console.log(`\nThe patterns planted in the data:${listed(PLANTED)}`);
  console.log(`And in its last months, for the alerts to find:${listed([...WARNINGS, HARM])}`);
  console.log(`Among the open alerts:${listed(await risesFound(client))}`);
  console.log(`What a regulator does next is waiting in the console:${listed(year)}`);
}

export async function demo(config: Config): Promise<void> {
  const closers = new Closers();
  stopOnSignal(() => closers.close());
  try {
    // Never the user's own database: synthetic records must not end up among real ones.
    const dataDirectory = await mkdtemp(path.join(tmpdir(), 'tierwatch-demo-'));
    closers.add(() => rm(dataDirectory, { recursive: true, force: true }));
    console.log('Starting Tierwatch on a temporary database…');
    const own = { ...config, dataDirectory, databaseUrl: undefined, redisUrl: undefined, logLevel: 'warn' };
    const { url, adminKey = config.adminKey, stop } = await startService(own, { api: true, worker: true });
    closers.add(stop);
    await showMainJob(new Client({ serviceUrl: url!, serviceKey: adminKey }));
    console.log(`\nTierwatch is at ${url}, and its API is described at ${url}/docs\nAdmin key: ${adminKey}`);
    console.log(`\n  curl -H "Authorization: Bearer ${adminKey}" "${url}${PROGRAM}/samples?sort=-risk&limit=1"`);
    console.log('\nAll the data is synthetic. Ctrl+C stops the service and deletes it.');
    console.log(
      `Open the console, signed in:\n\n  ${url}/#${new URLSearchParams({ key: adminKey!, program: PROGRAM_NAME })}\n`,
    );
  } catch (error) {
    await closers.close();
    throw error;
  }
}
