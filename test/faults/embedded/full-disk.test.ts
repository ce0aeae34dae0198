import { spawnSync } from 'node:child_process';
import { openSync } from 'node:fs';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { connect, isDiskFull } from '../../../dist/platform/database.js';
import { embeddedServer } from '../../../dist/platform/embedded/server.js';
import { eventually } from '../../support/client.ts';
import { smallDisk } from '../support/disk.ts';
import { newStorage } from '../support/installation.ts';

test('a database that cannot write its log stops, says why it cannot start, and recovers when there is room', async () => {
  const disk = smallDisk();
  await newStorage(disk.folder);
  const lines = [];
  const server = await embeddedServer(disk.folder, pino({}, { write: (line) => lines.push(line) }));
  const db = connect(server.poolConfig);
  onTestFinished(() => db.destroy().then(server.close));
  const execute = async (statement) => (await sql.raw(statement).execute(db)).rows;
  await execute('create table kept as select 1 as n');

  const writers = { service: { process: () => process } };
  disk.fill(writers);
  try {
    // More than a segment of the log, and nothing besides.
    const logging = "select pg_logical_emit_message(true, 'a', repeat('x', 1000000)) from generate_series(1, 40)";
    expect(isDiskFull(await execute(logging).catch((error) => error))).toBe(true);
    await eventually(async () => {
      await execute('select 1').catch(() => {});
      expect(lines.join()).toMatch(/cannot start: could not write/);
    });
  } finally {
    disk.free(writers);
  }
  expect(await eventually(() => execute('update kept set n = n + 1 returning n'))).toEqual([{ n: 2 }]);
});

test('a log that cannot be written stops nothing', () => {
  const logging = `
    import { createLog } from '${new URL('../../../dist/platform/log.js', import.meta.url)}';
    const log = createLog('info');
    for (let line = 0; line < 3000; line++) log.info('x'.repeat(1000));
    console.error('Still running');`;
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', logging], { stdio });
  expect([status, String(stderr)]).toEqual([0, 'Still running\n']);
});
