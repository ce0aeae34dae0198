import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Database } from '../../platform/database.ts';
import { appliedMigrations } from '../../platform/migrate.ts';
import { VERSION } from '../../version.ts';
import { fixTextForms, ownTables, type Table, usedSequences } from './catalog.ts';
import { encodeBackup, type Manifest, type Page } from './format.ts';

export interface SnapshotOptions {
  /**
   * Copies the rows aside and ends the transaction at once, so that a slow reader keeps nobody waiting.
   * It is for the embedded database while it serves: there an open transaction stops all others.
   */
  setAside: boolean;
}

interface Cursor {
  name: string;
  /** How many rows each page has. */
  lengths: number[];
}

/** Measured as stored. With compressed values, a page's text may be several times larger. */
const PAGE_BYTES = 2 ** 19;
const ROW_OVERHEAD_BYTES = 64;
/** Marks the tables that hold only what can be worked out again. */
const CACHE_PREFIX = 'cached_';

// Qualified by the table's name, so that rows sort by the column and not by its cast to text.
const keyOf = ({ name, key }: Table) => sql.join(key.map((column) => sql.id(name, column)));

/** How many rows go on each page, since a row may be a few bytes or a whole model. */
async function pageLengths(tx: Database, table: Table): Promise<number[]> {
  const sizes = table.columns.map(({ name }) => sql`coalesce(pg_column_size(${sql.id(name)}), 0)`);
  const size = sql.join([sql.lit(ROW_OVERHEAD_BYTES), ...sizes], sql` + `);
  const { rows } = await sql<{ length: number }>`
    select count(*)::integer as length
    from (
      select sum(${size}) over (order by ${keyOf(table)} rows unbounded preceding) / ${sql.lit(PAGE_BYTES)} as page
      from ${sql.id(table.name)}
    ) pages
    group by page order by page`.execute(tx);
  return rows.map((row) => row.length);
}

async function declareCursor(tx: Database, cursor: string, table: Table, { setAside }: SnapshotOptions) {
  const values = table.columns.map(({ name }, index) => sql`${sql.id(name)}::text as ${sql.id(`value${index}`)}`);
  await sql`
    declare ${sql.id(cursor)} no scroll cursor ${setAside ? sql`with hold` : sql``} for
    select ${sql.join(values)} from ${sql.id(table.name)} order by ${keyOf(table)}`.execute(tx);
}

async function openSnapshot(tx: Database, options: SnapshotOptions) {
  await fixTextForms(tx);
  const migrations = await appliedMigrations(tx);
  if (migrations.length === 0) throw new Error('There is nothing to back up: Tierwatch has never used this database.');
  const tables = (await ownTables(tx, migrations)).filter(({ name }) => !name.startsWith(CACHE_PREFIX));
  const manifest: Manifest = {
    release: VERSION,
    takenAt: new Date().toISOString(),
    migrations: migrations.map(({ name }) => name),
    sequences: await usedSequences(tx, tables),
    tables: [],
  };
  const cursors: Cursor[] = [];
  for (const table of tables) {
    const cursor = { name: `backup${randomBytes(8).toString('hex')}`, lengths: await pageLengths(tx, table) };
    await declareCursor(tx, cursor.name, table, options);
    cursors.push(cursor);
    manifest.tables.push({
      name: table.name,
      columns: table.columns.map(({ name }) => name),
      rows: cursor.lengths.reduce((total, length) => total + length, 0),
      pages: cursor.lengths.length,
    });
  }
  return { manifest, cursors };
}

async function* readPages(connection: Database, cursors: Cursor[]): AsyncGenerator<Page> {
  for (const { name, lengths } of cursors) {
    for (const length of lengths) {
      const { rows } = await sql<object>`fetch ${sql.lit(length)} from ${sql.id(name)}`.execute(connection);
      yield rows.map(Object.values);
    }
  }
}

/** Hands `write` the bytes of a backup of the database as it is at one moment. They are read as they are taken. */
export function takeBackup(
  db: Database,
  options: SnapshotOptions,
  write: (bytes: AsyncIterable<Buffer>) => Promise<void>,
): Promise<void> {
  const onOneConnection = db.withoutPlugins().connection();
  return onOneConnection.execute(async (connection) => {
    const endings = [sql`rollback`];
    await sql`begin isolation level repeatable read read only`.execute(connection);
    try {
      const { manifest, cursors } = await openSnapshot(connection, options);
      if (options.setAside) {
        await sql`commit`.execute(connection);
        endings.push(...cursors.map(({ name }) => sql`close ${sql.id(name)}`));
      }
      const pages = readPages(connection, cursors);
      // Ends any fetch in progress before the connection goes back to the pool.
      await write(encodeBackup(manifest, pages)).finally(() => pages.return(undefined));
    } finally {
      // These fail only if the connection is lost, and that also ends the transaction and its cursors.
      for (const ending of endings) await ending.execute(connection).catch(() => {});
    }
  });
}
