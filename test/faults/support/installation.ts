import { chmodSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFailed, onTestFinished } from 'vitest';
import { clientFor, eventually } from '../../support/client.ts';
import { serve } from '../../support/command.ts';
import { embeddedStorage } from '../../support/storage.ts';
import { startPostgres, startRedis } from './servers.ts';

/** Outside the run's scratch folder, which PostgreSQL's user may not enter. */
export function sharedFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'tierwatch-faults-'));
  chmodSync(folder, 0o755);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty database in `folder`: embedded, or with TEST_SERVERS_BIN a PostgreSQL and a Redis of the test's own. */
export async function newStorage(folder = sharedFolder()) {
  if (!process.env.TEST_SERVERS_BIN) {
    cpSync((await embeddedStorage()).settings.TIERWATCH_DATA_DIR, folder, { recursive: true });
    return { settings: { TIERWATCH_DATA_DIR: folder } };
  }
  const [postgres, redis] = await Promise.all([startPostgres(folder), startRedis(folder)]);
  return { settings: { DATABASE_URL: postgres.url, REDIS_URL: redis.url }, postgres, redis };
}

/** A service whose client outlasts its process. */
export async function restartable(settings) {
  let process = await serve(settings);
  onTestFailed(() => console.error(process.output()));
  const client = clientFor(() => process.url);
  return {
    ...client,
    process: () => process,
    async start() {
      process = await serve(settings);
    },
    /** Waits until `/readyz` has this status and says this. */
    reports: (status, body = {}) =>
      eventually(async () => expect(await client.send('GET', '/readyz')).toMatchObject({ status, body })),
  };
}

export function expectProblem({ status, headers, body }, expected) {
  expect(expected, JSON.stringify(body)).toContain(`${status} ${body.type?.replace('urn:tierwatch:', '')}`);
  expect(headers.get('content-type')).toContain('application/problem+json');
}

export async function listed(program, path) {
  const items = [];
  for (let cursor = ''; cursor !== null; ) {
    const page = await program.get(`${path}?limit=1000${cursor && `&cursor=${cursor}`}`);
    items.push(...page.items);
    cursor = page.next;
  }
  return items;
}
