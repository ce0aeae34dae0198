import { expect, test } from 'vitest';
import { clientFor } from '../support/client.ts';
import { meatProducts } from '../support/records.ts';
import { useService } from '../support/service.ts';

const LIMIT = 2000;
const api = useService({ TIERWATCH_REQUESTS_PER_MINUTE: String(LIMIT) });

async function statusesOf(count, send) {
  const statuses = [];
  while (statuses.length < count)
    statuses.push(...(await Promise.all(Array.from({ length: 50 }, async () => (await send()).status))));
  return new Set(statuses);
}

test('a key past its rate is refused, while unchanged polls and other keys are not', async () => {
  const path = `/v1/programs/${(await api.newProgram()).name}/summary`;
  const holder = await api.withKey({ role: 'viewer' });
  const etag = (await api.send('GET', path)).headers.get('etag');
  expect(await statusesOf(LIMIT + 50, () => holder.send('GET', path, undefined, { 'if-none-match': etag }))).toEqual(
    new Set([304]),
  );
  expect(await statusesOf(LIMIT, () => holder.send('GET', path))).toEqual(new Set([200]));

  const { status, headers, body } = await holder.send('GET', path);
  expect([status, body.detail]).toEqual([429, expect.stringContaining(`${LIMIT} requests a minute`)]);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await api.send('GET', path)).status).toBe(200);
});

test('wrong keys are slowed down, and a right one from the same address still gets in', async () => {
  const stranger = clientFor(api.url, 'a wrong key');
  expect(await statusesOf(650, () => stranger.send('GET', '/v1/programs'))).toEqual(new Set([401, 429]));
  expect((await api.send('GET', '/v1/programs')).status).toBe(200);
});

test('a request’s id reaches the jobs that it causes', async () => {
  const program = await api.newProgram({ autoTrain: true });
  const posted = await program.send('POST', '/batches', { samples: meatProducts(60) }, { 'x-request-id': 'proxy-17' });
  expect(posted.headers.get('x-request-id')).toBe('proxy-17');
  expect(await api.ended(posted.body.job)).toMatchObject({ kind: 'train', requestId: 'proxy-17' });

  const asked = await program.send('POST', '/generations', {}, { 'x-request-id': 'not "an" id' });
  expect(asked.headers.get('x-request-id')).toMatch(/^[\da-f-]{36}$/);
  expect((await api.ended(asked.body.job)).requestId).toBe(asked.headers.get('x-request-id'));
});

test('metrics count requests and jobs, and name no program', async () => {
  const program = await api.newProgram();
  await program.post(meatProducts(60));
  await program.train();
  const metrics = await (await api.withKey({ role: 'viewer' })).ok('GET', '/metrics');
  expect(metrics).toMatch(
    /^tierwatch_http_request_duration_seconds_count\{method="POST",route="\/v1\/programs\/:name\/batches",status="201"\} [1-9]/m,
  );
  expect(metrics).toMatch(/^tierwatch_jobs\{kind="train",state="done"\} [1-9]/m);
  expect(metrics).toMatch(/^tierwatch_database_bytes [1-9]/m);
  expect(metrics).toMatch(/^process_resident_memory_bytes [1-9]/m);
  expect(metrics).not.toContain(program.name);
});
