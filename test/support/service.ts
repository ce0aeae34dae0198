import { afterAll, beforeAll } from 'vitest';
import { readConfig } from '../../dist/config.js';
import { startService } from '../../dist/service.js';
import { clientFor } from './client.ts';
import { ADMIN_KEY, freshStorage } from './storage.ts';

export const SETTINGS = {
  PORT: '0',
  TIERWATCH_ADMIN_KEY: ADMIN_KEY,
  TIERWATCH_LOG_LEVEL: 'error',
  TIERWATCH_QUIET_SECONDS: '1',
};

/** The whole service, on a database of its own, for the tests of one file. */
export function useService(settings = {}) {
  let storage: Awaited<ReturnType<typeof freshStorage>>;
  let service: Awaited<ReturnType<typeof startService>>;
  beforeAll(async () => {
    storage = await freshStorage();
    service = await startService(readConfig({ ...SETTINGS, ...storage.settings, ...settings }), {
      api: true,
      worker: true,
    });
  });
  afterAll(async () => {
    await service?.stop();
    await storage?.drop();
  });
  const url = () => service.url;
  return { ...clientFor(url), url, services: () => service.services };
}
