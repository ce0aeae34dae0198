import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connect, externalServer } from '../../dist/platform/database.js';
import { preparedReads } from '../../dist/platform/prepared-reads.js';

function readerOf() {
  const server = externalServer(process.env.TEST_DATABASE_URL);
  const [db, reads] = [connect(server.poolConfig), preparedReads(server)];
  onTestFinished(() => reads.close().then(() => db.destroy()));
  return { db, reads };
}

test('a read gives the row that Kysely gives', async () => {
  const { db, reads } = readerOf();
  const build = (name: string) =>
    db
      .selectNoFrom([
        sql`${name}::text`.as('name'),
        sql`${7}::integer`.as('dataVersion'),
        sql`array['a_b']`.as('programs'),
        sql`timestamptz '2024-03-01 10:00:00.123456+08'`.as('createdAt'),
        sql`null::timestamptz`.as('expiresAt'),
      ])
      .where(sql`${name}::text <> 'none'`);
  const read = reads.prepare(build);
  expect([await read('肉'), await read('none')]).toEqual([await build('肉').executeTakeFirst(), undefined]);
});

test('reads are prepared, and go on unprepared once a pooler has lost their statements', async () => {
  const { db, reads } = readerOf();
  const reader = (expression) => reads.prepare(() => db.selectNoFrom(expression.as('value')));
  const count = reader(sql`(select count(*) from pg_prepared_statements where statement like 'select%')`);
  expect(await count()).toEqual({ value: 1 });
  await sql`create or replace function lose_statements() returns integer language plpgsql
    as $$ begin execute 'deallocate all'; return 0; end $$`.execute(db);
  await reader(sql`lose_statements()`)();
  await sql`drop function lose_statements`.execute(db);
  expect(await count()).toEqual({ value: 0 });
  await expect(reader(sql`1 / 0`)()).rejects.toThrow(/division by zero/);
});
