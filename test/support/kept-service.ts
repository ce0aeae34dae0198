// A new service spends seconds of processor time on loading and optimising code in its threads. So a worker
// keeps one from file to file, and gives it a new schema for each.
import { sql } from 'kysely';
import { vi } from 'vitest';
import { CONVERSIONS } from '../../dist/core/migrations.js';
import { applyMigrations, knownMigrations } from '../../dist/platform/migrate.js';
import { startService } from '../../dist/service.js';
import { embeddedStorage } from './storage.ts';

type Service = Awaited<ReturnType<typeof startService>>;

/** The service reads these each time that it needs them. It reads the others as it starts. */
const CHANGEABLE = ['TIERWATCH_QUIET_SECONDS', 'TIERWATCH_WEBHOOK_NETWORKS'];
const PATIENCE_MS = 10_000;
let kept: Service | undefined;

export const suitsKeptService = (settings) => Object.keys(settings).every((name) => CHANGEABLE.includes(name));

/** In one transaction, for which the embedded database keeps all others waiting. It fails while a job runs. */
async function renewSchema(db) {
  const migrations = await knownMigrations();
  await sql`delete from jobs where state = 'queued'`.execute(db);
  await db.transaction().execute(async (tx) => {
    const { rows: running } = await sql`select from jobs where state = 'running'`.execute(tx);
    if (running.length > 0) throw new Error('A job is running');
    await sql`drop schema public cascade`.execute(tx);
    await sql`create schema public`.execute(tx);
    await applyMigrations(tx, migrations, CONVERSIONS);
  });
}

/** A service on an embedded database with no data. `configFor` adds the settings of its storage to the caller's. */
export async function borrowService(configFor) {
  const service =
    kept ?? (await startService(configFor((await embeddedStorage()).settings), { api: true, worker: true }));
  kept = undefined;
  const { config, db } = service.services;
  Object.assign(config, configFor({ TIERWATCH_DATA_DIR: config.dataDirectory }));

  async function giveBack() {
    try {
      await service.services.views.settle();
      await vi.waitFor(() => renewSchema(db), { timeout: PATIENCE_MS, interval: 100 });
      kept = service;
    } catch (error) {
      console.warn(`The next file needs a new service: ${error.message}`);
      await service.stop();
    }
  }
  return { service, end: giveBack };
}
