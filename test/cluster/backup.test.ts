import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { backUp, everythingIn, programWorthKeeping, restore, withDatabase } from '../support/backups.ts';
import { run, serve } from '../support/command.ts';
import { embeddedStorage, externalStorage } from '../support/storage.ts';

test('a backup goes from the embedded database to PostgreSQL and back, row for row', async ({ onTestFinished }) => {
  const [source, back] = [(await embeddedStorage()).settings, (await embeddedStorage()).settings];
  const { settings: external, drop } = await externalStorage();
  onTestFinished(drop);
  const execute = (statement) => withDatabase(external, (db) => sql.raw(statement).execute(db));
  await execute(`alter database ${new URL(external.DATABASE_URL).pathname.slice(1)} set timezone = 'Asia/Kathmandu'`);

  const first = await serve(source);
  const program = await programWorthKeeping(first);
  const samples = await program.all();
  await first.stop('SIGTERM');
  const original = await everythingIn(source);
  const file = await backUp(source);
  await restore(file, external);
  expect(await everythingIn(external)).toEqual(original);

  await execute('create table of_another_application as select 1 as n');
  const second = await serve(external);
  expect(await second.program(program.name).all()).toEqual(samples);
  expect(await run(['restore', file, '--force'], external)).toMatchObject({
    code: 1,
    output: expect.stringContaining('in use by another'),
  });
  await restore(await backUp(external), back);
  expect(await everythingIn(back)).toEqual(original);

  await second.stop('SIGTERM');
  await restore(file, external, '--force');
  expect(await everythingIn(external)).toEqual({ ...original, of_another_application: ['{"n":1}'] });
});
