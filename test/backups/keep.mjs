// Keeps a small backup of this release, with what the service answered: `npm run build && node test/backups/keep.mjs`.
// Every later release must open it and answer alike, so a released one is never made again.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Client } from '../../dist/bin/client.js';
import { readConfig } from '../../dist/config.js';
import { startService } from '../../dist/service.js';
import { VERSION } from '../../dist/version.js';
import { SCENES } from './scenes.mjs';

const folder = new URL(`${VERSION}/`, import.meta.url);
if (existsSync(folder))
  throw new Error(`${VERSION} has its backup. If it is not released yet, delete its folder first.`);

const key = randomBytes(24).toString('hex');
const data = mkdtempSync(path.join(tmpdir(), 'tierwatch-keep-'));
const settings = { PORT: '0', TIERWATCH_DATA_DIR: data, TIERWATCH_ADMIN_KEY: key, TIERWATCH_LOG_LEVEL: 'error' };
const config = readConfig({ ...settings, TIERWATCH_WEBHOOK_NETWORKS: '127.0.0.1/32' });
const { url, services, stop } = await startService(config, { api: true, worker: true });
const client = new Client({ serviceUrl: url, serviceKey: key });

/** Text goes as CSV. */
async function call(method, route, body, headers) {
  const isTable = typeof body === 'string';
  const type = body && { 'content-type': isTable ? 'text/csv' : 'application/json' };
  const response = await client.fetch(method, route, isTable ? body : JSON.stringify(body), { ...type, ...headers });
  return response.status === 204 ? undefined : response.json();
}

const finish = ({ job }) => client.follow(job, 'A job');

try {
  const questions = [];
  for (const scene of SCENES) questions.push(...(await scene({ call, finish })));
  const unfinished = services.db.selectFrom('jobs').select('id').where('state', 'in', ['queued', 'running']);
  for (const { id } of await unfinished.execute()) await finish({ job: id });

  const lines = [];
  for (const question of questions) {
    const [route, body] = [question].flat();
    const method = body ? 'POST' : 'GET';
    lines.push(`${JSON.stringify({ method, route, body, answer: await call(method, route, body) })}\n`);
  }
  const backup = await (await client.fetch('GET', '/v1/backup')).arrayBuffer();
  mkdirSync(folder);
  writeFileSync(new URL('tierwatch.backup', folder), Buffer.from(backup));
  writeFileSync(new URL('answers.ndjson', folder), lines.join(''));
  console.log(`Kept ${lines.length} answers, and a backup of ${backup.byteLength} bytes.`);
} finally {
  await stop();
  rmSync(data, { recursive: true });
}
