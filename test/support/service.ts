import { sql } from 'kysely';
import { afterAll, beforeAll } from 'vitest';
import { readConfig } from '../../dist/config.js';
import { startService } from '../../dist/service.js';
import { clientFor } from './client.ts';
import { borrowService, suitsKeptService } from './kept-service.ts';
import { ADMIN_KEY, freshStorage } from './storage.ts';

export const SETTINGS = {
  PORT: '0',
  TIERWATCH_ADMIN_KEY: ADMIN_KEY,
  TIERWATCH_LOG_LEVEL: 'error',
  TIERWATCH_QUIET_SECONDS: '1',
};

async function startOwnService(configFor) {
  const { settings, drop } = await freshStorage();
  const service = await startService(configFor(settings), { api: true, worker: true }).catch(async (error) => {
    await drop();
    throw error;
  });
  return { service, end: () => service.stop().then(drop) };
}

let databases = 0;

/** The process's caches know programs by their ids, so no two of its databases may use the same. */
async function setProgramIdsApart(db) {
  await sql`select setval(pg_get_serial_sequence('programs', 'id'), ${++databases * 100_000})`.execute(db);
}

/** The whole service, for the tests of one file. Its database starts with no data. */
export function useService(settings = {}) {
  const configFor = (storage) => readConfig({ ...SETTINGS, ...storage, ...settings });
  const begin = !process.env.TEST_DATABASE_URL && suitsKeptService(settings) ? borrowService : startOwnService;
  let running: Awaited<ReturnType<typeof begin>>;
  beforeAll(async () => {
    running = await begin(configFor);
    await setProgramIdsApart(running.service.services.db);
  });
  afterAll(() => running?.end());
  const url = () => running.service.url;
  return { ...clientFor(url), url, services: () => running.service.services };
}
