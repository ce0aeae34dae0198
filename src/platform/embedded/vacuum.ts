import { sql } from 'kysely';
import type { Database } from '../database.ts';

/** PGlite has no background processes: unless it is asked, dead rows and the write-ahead log grow for ever. */
export async function vacuumAndCheckpoint(db: Database): Promise<void> {
  const { rows } = await sql<{
    name: string;
  }>`select tablename as name from pg_tables where schemaname = 'public'`.execute(db);
  // A table at a time, so that other callers get their turns in between.
  for (const { name } of rows) await sql`vacuum ${sql.id(name)}`.execute(db);
  await sql`checkpoint`.execute(db);
}
