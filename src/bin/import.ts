import { createReadStream } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import type { Config } from '../config.ts';
import type { BatchAnswer } from '../features/ingest/index.ts';
import { isGzipped } from '../formats/sent-file.ts';
import { Client, JobCancelled, printable, ServiceError } from './client.ts';
import { describeAnswer, describeError } from './import-report.ts';

interface ImportOptions {
  program: string;
  dryRun?: boolean;
  onError?: string;
  mode?: string;
  history?: string;
  charset?: string;
  default?: string[];
  wait?: boolean;
}

/** A larger file is sent as a job, which shows progress and cannot hit a proxy's timeout. */
const MAX_DIRECT_BYTES = 2 ** 20;

function queryOf({ dryRun, onError, mode, history, charset, default: defaults = [] }: ImportOptions): URLSearchParams {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ dryRun, onError, mode, history, charset }))
    if (value) query.set(name, String(value));
  for (const pair of defaults) {
    const [, field, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (field === undefined) throw new Error(`--default takes FIELD=VALUE, not "${pair}".`);
    query.set(`defaults.${field}`, value!);
  }
  return query;
}

async function ensureProgram(client: Client, programPath: string, { dryRun }: ImportOptions): Promise<void> {
  try {
    await client.call('GET', programPath);
  } catch (error) {
    if (!(error instanceof ServiceError) || error.problem.status !== 404) throw error;
    if (dryRun) return console.log('The program does not exist yet, so the files are read with the default settings.');
    await client.call('PUT', programPath, {}).catch((cause: Error) => {
      throw new Error(`The program does not exist, and could not be created. ${cause.message}`);
    });
  }
}

/** Only the packed bytes are held, which for records are a small part. */
async function gzipped(file: string): Promise<Buffer> {
  if (isGzipped(await buffer(createReadStream(file, { end: 1 })))) return readFile(file);
  return buffer(createReadStream(file, { highWaterMark: 2 ** 20 }).compose(createGzip({ level: 1 })));
}

async function postFile(client: Client, url: string, file: string): Promise<BatchAnswer> {
  const type = { 'content-type': 'application/octet-stream' };
  if ((await stat(file)).size <= MAX_DIRECT_BYTES)
    return (await client.fetch('POST', url, await readFile(file), type)).json() as Promise<BatchAnswer>;
  const packed = await gzipped(file);
  const response = await client.fetch('POST', url, packed, {
    ...type,
    'content-encoding': 'gzip',
    prefer: 'respond-async',
  });
  const answer = (await response.json()) as BatchAnswer;
  return response.status === 202 ? client.follow(answer.job!, path.basename(file)) : answer;
}

/** Saves the rejected rows in the working directory, under a unique name. */
async function saveRejected(client: Client, file: string, { rows, href }: NonNullable<BatchAnswer['rejected']>) {
  const response = await client.fetch('GET', href);
  const extension = /\.\w+(?=")/.exec(response.headers.get('content-disposition') ?? '')?.[0] ?? '';
  const name = `${path.parse(file).name}.rejected-${href.slice(-8)}${extension}`;
  await writeFile(name, new Uint8Array(await response.arrayBuffer()), { flag: 'wx' });
  console.log(`  ${rows} rejected rows are in ${printable(name)}. Mend them, and import that file.`);
}

export async function importFiles(config: Config, files: string[], options: ImportOptions): Promise<void> {
  const client = new Client(config);
  const query = queryOf(options);
  for (const file of files) {
    const found = await stat(file).catch(() => null);
    if (!found || found.isDirectory()) throw new Error(`There is no file ${printable(file)}. Nothing was imported.`);
  }
  const programPath = `/v1/programs/${encodeURIComponent(options.program)}`;
  await ensureProgram(client, programPath, options);

  let training: string | null = null;
  for (const file of files) {
    query.set('filename', path.basename(file));
    try {
      const answer = await postFile(client, `${programPath}/batches?${query}`, file);
      console.log(describeAnswer(file, options.program, answer));
      if (answer.rejected) await saveRejected(client, file, answer.rejected);
      if (answer.errors.length > 0 && options.onError !== 'skip') process.exitCode = 1;
      training = answer.job ?? training;
    } catch (error) {
      if (!(error instanceof ServiceError) || [401, 403].includes(error.problem.status)) throw error;
      console.error(describeError(file, options.program, error.problem));
      process.exitCode = 1;
    }
  }

  if (!training) return;
  if (!options.wait) return console.log(`A generation will train shortly, as job ${training}.`);
  try {
    const { generation } = await client.follow<{ generation: number }>(training, 'Training');
    console.log(`Generation ${generation} is trained.`);
  } catch (error) {
    if (!(error instanceof JobCancelled)) throw error;
    console.log(error.message);
  }
}
