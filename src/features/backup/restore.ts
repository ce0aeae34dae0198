import { sql } from 'kysely';
import { handBack } from '../../core/jobs/interruptions.ts';
import { CONVERSIONS } from '../../core/migrations.ts';
import { type Database, hasDatabaseToItself } from '../../platform/database.ts';
import { appliedMigrations, applyMigrations, knownMigrations, migrationsNamed } from '../../platform/migrate.ts';
import { fixTextForms, foreignKeys, ownFunctions, ownTables, type Table } from './catalog.ts';
import type { Backup, Manifest } from './format.ts';

export interface RestoreOptions {
  /** Allows the database's present data to be lost. */
  force?: boolean;
}

export function migrationsOf({ manifest }: Backup) {
  return migrationsNamed(manifest.migrations, 'This backup was made by');
}

async function refuseIfUsed(tx: Database, tables: Table[]): Promise<void> {
  for (const { name } of tables.filter((table) => table.name !== 'installation')) {
    const { rows } = await sql`select from ${sql.id(name)} limit 1`.execute(tx);
    if (rows.length > 0) {
      throw new Error('This database already holds data. Restore into an empty one, or replace it all with --force.');
    }
  }
}

/** Without CASCADE, so that what others have built on these tables stops the restore and is not lost. */
async function dropSchema(tx: Database, { force }: RestoreOptions): Promise<void> {
  const applied = await appliedMigrations(tx);
  if (applied.length === 0) return;
  const tables = await ownTables(tx, applied);
  if (!force) await refuseIfUsed(tx, tables);
  await sql`drop table migrations, ${sql.join(tables.map(({ name }) => sql.id(name)))}`.execute(tx);
  for (const signature of await ownFunctions(tx, applied)) await sql`drop function ${sql.raw(signature)}`.execute(tx);
}

async function insertPage(tx: Database, table: Table, columns: string[], page: string): Promise<number> {
  const types = new Map(table.columns.map(({ name, type }) => [name, type]));
  const values = columns.map((name, index) => sql`(line ->> ${sql.lit(index)})::${sql.raw(types.get(name) ?? 'text')}`);
  const { numAffectedRows } = await sql`
    insert into ${sql.id(table.name)} (${sql.join(columns.map((name) => sql.id(name)))}) overriding system value
    select ${sql.join(values)} from jsonb_array_elements(${page}::jsonb) as line`.execute(tx);
  return Number(numAffectedRows);
}

async function loadTable(tx: Database, table: Table, saved: Manifest['tables'][number], pages: AsyncIterator<string>) {
  const name = sql.id(table.name);
  // What triggers did, and the rows that migrations put in, are in the backup already.
  await sql`alter table ${name} disable trigger user; truncate ${name}`.execute(tx);
  let rows = 0;
  for (let page = 0; page < saved.pages; page++) {
    rows += await insertPage(tx, table, saved.columns, (await pages.next()).value ?? '[]');
  }
  if (rows !== saved.rows) throw new Error(`This backup holds ${rows} rows of ${table.name}, and says ${saved.rows}.`);
  await sql`alter table ${name} enable trigger user`.execute(tx);
}

async function load(tx: Database, tables: Table[], backup: Backup): Promise<void> {
  // Foreign keys are dropped and added again, so that tables load in any order and with no lookup for each row.
  const references = await foreignKeys(tx, tables);
  for (const { table, name } of references) {
    await sql`alter table ${sql.id(table)} drop constraint ${sql.id(name)}`.execute(tx);
  }
  const pages = backup.pages();
  for (const saved of backup.manifest.tables) {
    const table = tables.find(({ name }) => name === saved.name);
    if (!table) throw new Error(`This backup holds a table that its migrations do not make: ${saved.name}.`);
    await loadTable(tx, table, saved, pages);
  }
  await pages.return(undefined);
  for (const { table, name, definition } of references) {
    await sql`alter table ${sql.id(table)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(tx);
  }
  for (const { name, last } of backup.manifest.sequences) {
    await sql`select setval(quote_ident(${name}), ${last}::bigint)`.execute(tx);
  }
}

/** Builds the backup's own schema, fills it and migrates it on, all in one transaction. */
export async function restoreBackup(db: Database, backup: Backup, options: RestoreOptions): Promise<void> {
  const [migrations, known] = [await migrationsOf(backup), await knownMigrations()];
  await db.transaction().execute(async (tx) => {
    if (!(await hasDatabaseToItself(tx))) {
      throw new Error('This database is in use by another Tierwatch process. Stop every server and worker first.');
    }
    await fixTextForms(tx);
    await dropSchema(tx, options);
    await applyMigrations(tx, migrations, CONVERSIONS);
    await load(tx, await ownTables(tx, migrations), backup);
    await applyMigrations(tx, known, CONVERSIONS);
    // Version numbers will repeat after a restore. A new installation id invalidates earlier ETags and queue entries.
    await sql`update installation set id = default`.execute(tx);
    // One may have been ended since the backup, and people need only sign in again.
    await sql`update keys set expires_at = now() where subject is not null and expires_at > now()`.execute(tx);
    for (const claim of await tx
      .selectFrom('jobs')
      .select(['id', 'attempts'])
      .where('state', '=', 'running')
      .execute()) {
      await handBack(tx, claim, 0);
    }
  });
}
