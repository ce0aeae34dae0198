import fs from 'node:fs';
import path from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, isTransient, poolConfigFor } from '../../dist/platform/database.js';
import { openDurable } from '../../dist/platform/embedded/durable-pglite.js';
import { embeddedServer } from '../../dist/platform/embedded/server.js';
import { vacuumAndCheckpoint } from '../../dist/platform/embedded/vacuum.js';
import { createThreads } from '../../dist/platform/threads.js';
import { clientFor, eventually } from '../support/client.ts';
import { run, serve } from '../support/command.ts';
import { meatProducts } from '../support/records.ts';
import { embeddedStorage, scratchFolder } from '../support/storage.ts';

async function openEmbedded() {
  const server = await embeddedServer((await embeddedStorage()).settings.TIERWATCH_DATA_DIR, pino({ level: 'silent' }));
  const db = connect(server.poolConfig);
  onTestFinished(() => db.destroy().then(server.close));
  return { server, db, execute: async (statement) => (await sql.raw(statement).execute(db)).rows };
}

test('a commit reaches the disk', async () => {
  const { settings } = await embeddedStorage();
  const database = await openDurable(path.join(settings.TIERWATCH_DATA_DIR, 'postgres'));
  await database.exec('create table kept (n integer)');
  const fsync = vi.spyOn(fs, 'fsyncSync');
  await database.exec('begin; insert into kept values (1)');
  expect(fsync).not.toHaveBeenCalled();
  await database.exec('commit');
  expect(fsync).toHaveBeenCalled();
  await database.close();
});

test('vacuuming stops a table from growing with each update', async () => {
  const { db, execute } = await openEmbedded();
  await execute('create table churn as select n from generate_series(1, 20000) n');
  const size = async () => Number((await execute("select pg_relation_size('churn') as bytes"))[0].bytes);
  const first = await size();
  for (let round = 0; round < 8; round++) {
    await execute('update churn set n = n + 1');
    await vacuumAndCheckpoint(db);
  }
  expect(await size()).toBeLessThan(3 * first);
});

test('connections do not see each other’s transactions, and one that is cut off is rolled back', async () => {
  const { server, execute } = await openEmbedded();
  await execute('create table kept (n integer)');
  const { port } = server.lend();
  const client = new pg.Client(poolConfigFor({ port })).on('error', () => {});
  await client.connect();
  await client.query('begin; insert into kept values (1)');
  const seen = execute('select n from kept');
  client.connection.stream.destroy();
  expect(await seen).toEqual([]);
  port.close();
});

test('a task that is lent a database which has ended fails as in any outage', async () => {
  const server = await embeddedServer((await embeddedStorage()).settings.TIERWATCH_DATA_DIR, pino({ level: 'silent' }));
  await server.close();
  const threads = createThreads(server);
  onTestFinished(threads.close);
  const task = {
    lane: 'query',
    module: new URL('data:text/javascript,export default ({db}) => db.introspection.getSchemas()'),
  };
  expect(isTransient(await threads.run(task, {}).catch((error) => error))).toBe(true);
});

test('the first start shows a key once, on loopback, and a second process is refused', async () => {
  const settings = { TIERWATCH_DATA_DIR: path.join(scratchFolder(), 'new'), TIERWATCH_ADMIN_KEY: '' };
  const first = await serve(settings);
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const [, key] = await first.printed(/Admin key.*: (\S+)/);
  expect(await run(['serve'], { ...settings, PORT: '0' })).toMatchObject({
    code: 1,
    output: expect.stringContaining('in use by another'),
  });
  expect((await first.stop('SIGTERM')).code).toBe(0);

  const second = await serve(settings);
  expect(second.output()).not.toContain('Admin key');
  expect((await clientFor(() => second.url, key).send('GET', '/v1/keys')).status).toBe(200);
});

test('SIGTERM lets an open request finish', async () => {
  const server = await serve({ ...(await embeddedStorage()).settings, TIERWATCH_LOG_LEVEL: 'debug' });
  const { post } = await server.newProgram();
  const answer = post(meatProducts(4000));
  await server.printed(/batches.*incoming request/);
  const exit = server.stop('SIGTERM');
  expect([(await answer).samples.added, (await exit).code]).toEqual([4000, 0]);
});

test('after kill -9, what was acknowledged is there and the training finishes by itself', async () => {
  const { settings } = await embeddedStorage();
  const first = await serve(settings);
  const { name, post, ok } = await first.newProgram();
  await post(meatProducts(4000));
  const { job } = await ok('POST', '/generations', { params: { trees: 3000, learningRate: 0.01 } });
  await eventually(async () => expect((await first.ok('GET', `/v1/jobs/${job}`)).progress).toBeGreaterThan(0));
  await first.stop('SIGKILL');

  const second = await serve(settings);
  expect(await second.done(job)).toEqual({ generation: 1 });
  expect(await second.program(name).get('/summary')).toMatchObject({ samples: 4000, generation: 1 });
});
