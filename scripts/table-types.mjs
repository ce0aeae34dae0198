// Writes src/platform/tables.ts from the schema that the migrations build. With --check, fails if it is out of date.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';

const MIGRATIONS = new URL('../migrations/', import.meta.url);
const OUTPUT = new URL('../src/platform/tables.ts', import.meta.url);
const TYPES = {
  bool: 'boolean',
  bytea: 'Uint8Array',
  float8: 'number',
  int4: 'number',
  text: 'string',
  _text: 'string[]',
  timestamptz: 'Date',
  uuid: 'string',
};
const HEAD = `// Written from migrations/ by \`npm run table-types\`. Do not edit it by hand.
import type { ColumnType, Generated } from 'kysely';

/** Written as JSON text, and read back parsed. */
type Json<Written = string> = ColumnType<unknown, Written, Written>;
`;

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

function typeOf({ table, column, type, required, generated, allowed }) {
  const orNull = required ? '' : ' | null';
  if (type === 'json') return required && !generated ? 'Json' : `Json<string${orNull} | undefined>`;
  if (!TYPES[type]) throw new Error(`${table}.${column} has the type ${type}. Add that to TYPES.`);
  const values = (allowed?.match(/'[^']*'/g).join(' | ') ?? TYPES[type]) + orNull;
  return generated ? `Generated<${values}>` : values;
}

const db = new PGlite();
const names = readdirSync(MIGRATIONS).filter((name) => name.endsWith('.sql'));
for (const name of names.sort()) await db.exec(readFileSync(new URL(name, MIGRATIONS), 'utf8'));
// `allowed` is a constraint of the form `check (column in ('a', 'b'))`, as PostgreSQL prints it.
const { rows } = await db.query(`
  select relname as table, attname as column, typname as type, attnotnull as required,
    atthasdef or attidentity <> '' as generated,
    (select pg_get_constraintdef(oid) from pg_constraint
      where conrelid = attrelid and conkey = array[attnum] and pg_get_constraintdef(oid) like '% = ANY (ARRAY[''%') as allowed
  from pg_attribute join pg_class on pg_class.oid = attrelid join pg_type on pg_type.oid = atttypid
  where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0
  order by relname, attnum`);
await db.close();

const tables = [...new Set(rows.map(({ table }) => table))].map((name) => {
  const columns = rows.filter(({ table }) => table === name).map((row) => `${camelCase(row.column)}: ${typeOf(row)}`);
  return `  ${camelCase(name)}: { ${columns.join('; ')} };\n`;
});
const source = `${HEAD}\nexport interface Tables {\n${tables.join('')}}\n`;
const format = 'npx biome format --stdin-file-path=tables.ts';
const formatted = execSync(format, { input: source, encoding: 'utf8', cwd: new URL('..', import.meta.url) });

if (!process.argv.includes('--check')) writeFileSync(OUTPUT, formatted);
else if (readFileSync(OUTPUT, 'utf8') !== formatted) {
  console.error('src/platform/tables.ts does not match migrations/. Run `npm run table-types`.');
  process.exitCode = 1;
}
