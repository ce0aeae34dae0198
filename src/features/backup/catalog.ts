import { sql } from 'kysely';
import type { Database } from '../../platform/database.ts';
import type { Migration } from '../../platform/migrate.ts';

export interface Table {
  name: string;
  /** Without generated columns. */
  columns: { name: string; type: string }[];
  key: string[];
}

/** Makes values read the same as text on every server, for the rest of the transaction. */
export async function fixTextForms(tx: Database): Promise<void> {
  await sql`
    set local datestyle = 'ISO, YMD'; set local intervalstyle = 'iso_8601'; set local timezone = 'UTC';
    set local extra_float_digits = 3; set local bytea_output = 'hex'`.execute(tx);
}

/** Other applications may share the schema, so only objects that a migration names count as ours. */
function namesIn(migrations: Migration[], kind: 'table' | 'function'): string[] {
  const naming = new RegExp(
    `\\b(?:create\\s+(?:\\w+\\s+)*?${kind}(?:\\s+if not exists)?|rename\\s+to)\\s+"?(\\w+)`,
    'gi',
  );
  return migrations.flatMap(({ text }) => [...text.replace(/--.*/g, '').matchAll(naming)].map((match) => match[1]!));
}

export async function ownTables(db: Database, migrations: Migration[]): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name,
      (select json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum)
        from pg_attribute where attrelid = class.oid and attnum > 0 and not attisdropped and attgenerated = '') as columns,
      (select json_agg(attname order by array_position(conkey, attnum))
        from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any(conkey)
        where conrelid = class.oid and contype = 'p') as key
    from pg_class class
    where relkind = 'r' and pg_table_is_visible(oid) and relname = any(${namesIn(migrations, 'table')})
    order by relname`.execute(db);
  return rows;
}

/** Their signatures, quoted for SQL. */
export async function ownFunctions(db: Database, migrations: Migration[]): Promise<string[]> {
  const { rows } = await sql<{ signature: string }>`
    select oid::regprocedure::text as signature from pg_proc
    where pg_function_is_visible(oid) and proname = any(${namesIn(migrations, 'function')})`.execute(db);
  return rows.map((row) => row.signature);
}

const idsOf = (tables: Table[]) => sql`${tables.map(({ name }) => name)}::text[]::regclass[]`;

export async function usedSequences(db: Database, tables: Table[]) {
  const { rows } = await sql<{ name: string; last: string }>`
    select relname as name, last_value::text as last
    from pg_depend
      join pg_class on pg_class.oid = objid and classid = 'pg_class'::regclass
      join pg_namespace on pg_namespace.oid = relnamespace
      join pg_sequences on schemaname = nspname and sequencename = relname
    where refobjid = any(${idsOf(tables)}) and last_value is not null
    order by relname`.execute(db);
  return rows;
}

export async function foreignKeys(db: Database, tables: Table[]) {
  const { rows } = await sql<{ table: string; name: string; definition: string }>`
    select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and conrelid = any(${idsOf(tables)})`.execute(db);
  return rows;
}
