import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { withDatabase } from '../support/backups.ts';
import { clientFor, eventually } from '../support/client.ts';
import { run, serve } from '../support/command.ts';
import { startReceiver } from '../support/receiver.ts';
import { embeddedStorage } from '../support/storage.ts';

const ADMIN_KEY = 'an "admin" key/with+odd\\signs&0123456789-hunted';

test('no key or webhook secret reaches the log, at its most talkative', { timeout: 300_000 }, async () => {
  const { settings } = await embeddedStorage();
  await run(['migrate'], settings);
  // A failure whose error quotes a whole row, with its secret.
  const refuseBroken = sql`alter table webhooks add check (url not like '%/broken')`;
  await withDatabase(settings, (db) => refuseBroken.execute(db));
  const server = await serve({
    ...settings,
    TIERWATCH_ADMIN_KEY: ADMIN_KEY,
    TIERWATCH_LOG_LEVEL: 'trace',
    TIERWATCH_WEBHOOK_NETWORKS: '127.0.0.1/32',
  });
  const admin = clientFor(() => server.url, ADMIN_KEY);
  const receiver = await startReceiver([500]);
  const { key } = await admin.ok('POST', '/v1/keys', { name: 'dashboard', role: 'viewer' });
  const { id, secret } = await admin.ok('POST', '/v1/webhooks', { url: receiver.url });
  await admin.ok('POST', `/v1/webhooks/${id}/test`);
  await eventually(() => expect(receiver.received).not.toEqual([]));
  expect((await admin.send('POST', '/v1/webhooks', { url: `${receiver.url}/broken` })).status).toBe(500);

  for (const text of [key, secret, ADMIN_KEY]) {
    for (const client of [clientFor(() => server.url, text), clientFor(() => server.url, null)]) {
      await client.send('GET', '/v1/me', undefined, { 'x-request-id': text, 'x-api-key': text, cookie: text });
      await client.send('GET', `/v1/programs?${new URLSearchParams({ key: text })}`);
      await client.send('GET', `/v1/programs?access_token=${text}`);
      await client.send('DELETE', `/v1/keys/${encodeURIComponent(text)}`);
      await client.send('GET', `/%zz/${encodeURIComponent(text)}`);
      await client.send('POST', '/v1/keys', `{"key": ${text}`, { 'content-type': 'application/json' });
    }
  }

  const { output } = await server.stop('SIGTERM');
  expect(output).toContain('/v1/programs?key=[secret]');
  expect(output).toMatch(/Failing row contains .*\[secret\]/);
  for (const hunted of [key.slice(-20), secret.slice(6, 20), 'whsec_', 'hunted']) expect(output).not.toContain(hunted);
});

test('an unchanged poll writes nothing to the log', async () => {
  const server = await serve({ ...(await embeddedStorage()).settings, TIERWATCH_LOG_LEVEL: 'info' });
  const program = await server.newProgram();
  for (const path of ['/summary', '/alerts']) {
    const etag = (await program.send('GET', path)).headers.get('etag');
    const headers = { 'if-none-match': etag, 'x-request-id': 'the-poll' };
    expect((await program.send('GET', path, undefined, headers)).status).toBe(304);
  }
  const { output } = await server.stop('SIGTERM');
  expect(output).toContain('Server listening');
  expect(output).not.toContain('the-poll');
});
