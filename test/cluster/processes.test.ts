import { Redis } from 'ioredis';
import { beforeEach, expect, test } from 'vitest';
import { eventually } from '../support/client.ts';
import { serve, start } from '../support/command.ts';
import { meatProducts } from '../support/records.ts';
import { externalStorage } from '../support/storage.ts';

let storage: Awaited<ReturnType<typeof externalStorage>>;
beforeEach(async ({ onTestFinished }) => {
  storage = await externalStorage();
  onTestFinished(storage.drop);
});

async function worker(settings = storage.settings) {
  const started = start(['worker'], settings);
  await started.printed(/The worker is running/);
  return started;
}

test('servers and workers that start together share one state', async () => {
  const api = () => serve(storage.settings, '--no-worker');
  const [one, other] = await Promise.all([api(), api(), worker(), worker()]);
  const records = meatProducts(600);
  const program = await one.newProgram({ autoTrain: true });
  const same = other.program(program.name);
  await program.post(records.slice(0, 300));
  const { id, job } = await same.post(records.slice(300));
  await other.done(job);
  expect(await same.all()).toEqual(await program.all());

  const etag = (await program.send('GET', '/summary')).headers.get('etag');
  const poll = async () => (await same.send('GET', '/summary', undefined, { 'if-none-match': etag })).status;
  expect(await poll()).toBe(304);
  await program.ok('DELETE', `/batches/${id}`);
  expect([await poll(), (await same.get('/summary')).samples]).toEqual([200, 300]);

  const { id: keyId, key } = await one.ok('POST', '/v1/keys', { name: 'A dashboard', role: 'viewer' });
  const asViewer = async () =>
    (await same.send('GET', '/summary', undefined, { authorization: `Bearer ${key}`, 'if-none-match': '*' })).status;
  expect(await asViewer()).toBe(304);
  await one.ok('DELETE', `/v1/keys/${keyId}`);
  expect(await asViewer()).toBe(401);
});

test.each(['SIGKILL', 'SIGTERM'])('a training whose worker gets %s is finished by another', async (signal) => {
  const [server, first] = await Promise.all([serve(storage.settings, '--no-worker'), worker()]);
  const program = await server.newProgram();
  await program.post(meatProducts(4000));
  const { job } = await program.ok('POST', '/generations', { params: { trees: 3000, learningRate: 0.01 } });
  await eventually(async () => expect((await server.ok('GET', `/v1/jobs/${job}`)).progress).toBeGreaterThan(0));
  expect((await first.stop(signal)).code).toBe(signal === 'SIGTERM' ? 0 : null);
  await worker();
  expect(await server.done(job)).toEqual({ generation: 1 });
});

test('a job that Redis has lost is sent again', async () => {
  const server = await serve(storage.settings, '--no-worker');
  const program = await server.newProgram();
  await program.post(meatProducts(50));
  const { job } = await program.ok('POST', '/generations', {});

  const redis = new Redis(storage.settings.REDIS_URL);
  const [key] = await eventually(async () => {
    const keys = await redis.keys(`{tierwatch:*}:training:${job}-0`);
    expect(keys).toHaveLength(1);
    return keys;
  });
  await redis.del(await redis.keys(key.replace(/:training:.*/, ':*')));
  redis.disconnect();

  await worker();
  expect(await server.done(job)).toEqual({ generation: 1 });
});

test('without Redis, the queue lives in PostgreSQL', async () => {
  const settings = { DATABASE_URL: storage.settings.DATABASE_URL };
  const [server] = await Promise.all([serve(settings, '--no-worker'), worker(settings)]);
  const program = await server.newProgram();
  await program.post(meatProducts(50));
  expect(await program.train()).toBe(1);
  expect((await server.ok('GET', '/readyz')).queue).toEqual({ kind: 'database', ready: true });
});
