import { readdir, readFile } from 'node:fs/promises';
import { runMigrations } from 'bullmq';
import { sql } from 'kysely';
import pg from 'pg';
import type { Database } from './database.ts';

const FOLDER = new URL('../../migrations/', import.meta.url);

/** Brings the schema up to date in one transaction, once however many processes start together. */
export async function migrate(db: Database): Promise<string[]> {
  const known = (await readdir(FOLDER)).filter((name) => name.endsWith('.sql')).sort();
  return db.transaction().execute(async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('tierwatch migrations'))`.execute(tx);
    await sql`create table if not exists migrations (name text primary key)`.execute(tx);
    const { rows } = await sql<{ name: string }>`select name from migrations`.execute(tx);
    const applied = rows.map((row) => row.name);
    const unknown = applied.find((name) => !known.includes(name));
    if (unknown) {
      throw new Error(`This database was last used by a newer Tierwatch (migration ${unknown}). Upgrade Tierwatch.`);
    }
    const pending = known.filter((name) => !applied.includes(name));
    for (const name of pending) {
      await sql.raw(await readFile(new URL(name, FOLDER), 'utf8')).execute(tx);
      await sql`insert into migrations values (${name})`.execute(tx);
    }
    return pending;
  });
}

/** BullMQ's own schema, for a queue that lives in the database. */
export async function migrateQueue(config: pg.PoolConfig): Promise<void> {
  const client = new pg.Client(config);
  await client.connect();
  try {
    await runMigrations(client);
  } finally {
    await client.end();
  }
}
