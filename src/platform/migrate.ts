import { readdir, readFile } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Database } from './database.ts';

export interface Migration {
  name: string;
  text: string;
}

/** Work that SQL can't do, by the name of the migration that it follows. */
export type Conversions = Record<string, (tx: Database) => Promise<void>>;

export const MIGRATIONS_FOLDER = new URL('../../migrations/', import.meta.url);

export async function knownMigrations(): Promise<Migration[]> {
  const names = (await readdir(MIGRATIONS_FOLDER)).filter((name) => name.endsWith('.sql')).sort();
  return Promise.all(
    names.map(async (name) => ({ name, text: await readFile(new URL(name, MIGRATIONS_FOLDER), 'utf8') })),
  );
}

/** The migrations of these names. `subject` opens the refusal if this release lacks one. */
export async function migrationsNamed(names: string[], subject: string): Promise<Migration[]> {
  const known = await knownMigrations();
  const unknown = names.find((name) => !known.some((migration) => migration.name === name));
  if (unknown) throw new Error(`${subject} a newer Tierwatch (migration ${unknown}). Upgrade Tierwatch.`);
  return known.filter(({ name }) => names.includes(name));
}

/** None for a database that Tierwatch has never used. */
export async function appliedMigrations(db: Database): Promise<Migration[]> {
  const { rows: tables } = await sql`select from pg_class where oid = to_regclass('migrations')`.execute(db);
  if (tables.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from migrations`.execute(db);
  const names = rows.map((row) => row.name);
  return migrationsNamed(names, 'This database was last used by');
}

/** Applies those that are still to be applied, once however many processes try together, and names them. */
export async function applyMigrations(
  tx: Database,
  migrations: Migration[],
  conversions: Conversions,
): Promise<string[]> {
  await sql`select pg_advisory_xact_lock(hashtext('tierwatch migrations'))`.execute(tx);
  await sql`create table if not exists migrations (name text primary key)`.execute(tx);
  const applied = new Set((await appliedMigrations(tx)).map(({ name }) => name));
  const pending = migrations.filter(({ name }) => !applied.has(name));
  for (const { name, text } of pending) {
    await sql.raw(text).execute(tx);
    await conversions[name]?.(tx);
    await sql`insert into migrations values (${name})`.execute(tx);
  }
  return pending.map(({ name }) => name);
}

/** Brings the schema up to date in one transaction. */
export async function migrate(db: Database, conversions: Conversions): Promise<string[]> {
  const known = await knownMigrations();
  return db.transaction().execute((tx) => applyMigrations(tx, known, conversions));
}
