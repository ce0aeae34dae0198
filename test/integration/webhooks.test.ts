import { sql } from 'kysely';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/client.ts';
import { startReceiver } from '../support/receiver.ts';
import { useService } from '../support/service.ts';

const api = useService({ TIERWATCH_WEBHOOK_NETWORKS: '127.0.0.1/32' });

async function hookTo(statuses?, settings = {}) {
  const receiver = await startReceiver(statuses);
  const { id, secret } = await api.ok('POST', '/v1/webhooks', { url: receiver.url, ...settings });
  const path = `/v1/webhooks/${id}`;
  onTestFinished(async () => void (await api.send('DELETE', path)));
  const log = async () => (await api.ok('GET', `${path}/deliveries`)).items;
  const afterAttempts = (count) =>
    eventually(async () => {
      const [newest] = await log();
      expect(newest.attempts).toHaveLength(count);
      return newest;
    });
  const events = () => receiver.received.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  return { ...receiver, id, secret, path, log, afterAttempts, events };
}

test('a failed delivery is signed and sent again under one id, and no redirect is followed', async () => {
  const hook = await hookTo([307]);
  const { delivery } = await api.ok('POST', `${hook.path}/test`);
  expect(await hook.afterAttempts(2)).toMatchObject({
    id: delivery,
    state: 'delivered',
    nextAttemptAt: null,
    attempts: [
      { status: 307, error: expect.stringContaining('Redirects') },
      { status: 204, error: null },
    ],
  });
  expect(hook.events()).toMatchObject([{ type: 'webhook.test' }, { type: 'webhook.test' }]);
  expect(hook.received.map(({ path, headers }) => [path, headers['webhook-id']])).toEqual(
    Array(2).fill(['/hook', delivery]),
  );
});

test('the tenth failure ends a delivery, and an admin can send it again', async () => {
  const hook = await hookTo(Array(10).fill(500));
  const { delivery } = await api.ok('POST', `${hook.path}/test`);
  const retry = () => api.ok('POST', `${hook.path}/deliveries/${delivery}/retry`);
  for (let attempts = 1; attempts <= 10; attempts++) {
    expect((await hook.afterAttempts(attempts)).state).toBe(attempts < 10 ? 'pending' : 'failed');
    await retry();
  }
  expect((await hook.afterAttempts(11)).state).toBe('delivered');
});

test('Retry-After holds back all of a receiver’s deliveries, until an admin retries one', async () => {
  const hook = await hookTo([[429, { 'retry-after': '600' }]]);
  const { delivery } = await api.ok('POST', `${hook.path}/test`);
  const { attempts, nextAttemptAt } = await hook.afterAttempts(1);
  const wait = Date.parse(nextAttemptAt) - Date.parse(attempts[0].at);
  expect(wait).toBeGreaterThanOrEqual(600_000);
  expect(wait).toBeLessThan(800_000);

  await api.ok('POST', `${hook.path}/test`);
  const other = await hookTo();
  for (const count of [1, 2]) {
    await api.ok('POST', `${other.path}/test`);
    await eventually(() => expect(other.received).toHaveLength(count));
  }
  expect(hook.received).toHaveLength(1);
  await api.ok('POST', `${hook.path}/deliveries/${delivery}/retry`);
  await eventually(() => expect(hook.received).toHaveLength(3));
});

test('a silent receiver with many deliveries delays no other receiver', async () => {
  const [silent, other] = [await hookTo(Array(60).fill(null)), await hookTo()];
  await Promise.all(Array.from({ length: 60 }, () => api.ok('POST', `${silent.path}/test`)));
  await eventually(() => expect(silent.received).not.toEqual([]));
  await api.ok('POST', `${other.path}/test`);
  expect((await other.afterAttempts(1)).state).toBe('delivered');
  expect((await silent.log()).flatMap(({ attempts }) => attempts)).toEqual([]);
  expect(silent.received.length).toBeLessThanOrEqual(10);
});

test('410 switches a webhook off until an admin switches it on', async () => {
  const hook = await hookTo([410]);
  await api.ok('POST', `${hook.path}/test`);
  await hook.afterAttempts(1);
  expect((await api.send('POST', `${hook.path}/test`)).body.type).toBe('urn:tierwatch:webhook-off');
  expect(await api.ok('PATCH', hook.path, { enabled: true })).toMatchObject({ enabled: true });
  expect((await hook.afterAttempts(2)).state).toBe('delivered');
});

test('a target is checked when it is set, and again at each attempt', async () => {
  const hook = await hookTo();
  const { config } = api.services();
  const allowed = config.webhookNetworks.splice(0);
  onTestFinished(() => void config.webhookNetworks.push(...allowed));
  for (const [url, cause] of [
    [hook.url, 'TIERWATCH_WEBHOOK_NETWORKS'],
    [hook.url.replace('127.0.0.1', 'localhost'), 'loopback'],
    [hook.url.replace('http', 'ftp'), 'https://'],
    [hook.url.replace('//', '//user:word@'), 'password'],
    ['duty desk', 'https://'],
  ]) {
    const { status, body } = await api.send('POST', '/v1/webhooks', { url });
    expect([status, body.detail]).toEqual([422, expect.stringContaining(cause)]);
  }
  await api.ok('POST', `${hook.path}/test`);
  expect((await hook.afterAttempts(1)).attempts).toMatchObject([
    { status: null, error: expect.stringContaining('loopback') },
  ]);
  expect(hook.received).toEqual([]);
});

test('the secret is shown once, and a deleted webhook leaves no deliveries', async () => {
  const hook = await hookTo();
  await api.ok('POST', `${hook.path}/test`);
  await hook.afterAttempts(1);
  const shown = [await api.ok('GET', '/v1/webhooks'), await api.ok('GET', '/v1/audit'), await hook.log()];
  expect(JSON.stringify(shown)).toContain(hook.id);
  expect(JSON.stringify(shown)).not.toContain(hook.secret);
  await api.ok('DELETE', hook.path);
  expect((await sql`select from deliveries where webhook_id = ${hook.id}`.execute(api.services().db)).rows).toEqual([]);
});
