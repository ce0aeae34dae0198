import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connectForPolls } from '../../dist/platform/prepared-reads.js';

test('reads are prepared, and go on unprepared once a pooler has lost their statements', async () => {
  const db = connectForPolls({ connectionString: process.env.TEST_DATABASE_URL });
  onTestFinished(() => db.destroy());
  const count = sql`select count(*)::integer as prepared from pg_prepared_statements where statement like 'select%'`;
  expect((await count.execute(db)).rows).toEqual([{ prepared: 1 }]);
  await sql`deallocate all`.execute(db);
  expect((await count.execute(db)).rows).toEqual([{ prepared: 0 }]);
  await expect(sql`select 1 / 0`.execute(db)).rejects.toThrow(/division by zero/);
});
