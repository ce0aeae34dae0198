import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { CONVERSIONS } from '../../dist/core/migrations.js';
import { applyMigrations, knownMigrations } from '../../dist/platform/migrate.js';
import { withDatabase } from '../support/backups.ts';
import { eventually } from '../support/client.ts';
import { serve } from '../support/command.ts';
import { startReceiver } from '../support/receiver.ts';
import { meatProducts } from '../support/records.ts';
import { scratchFolder } from '../support/storage.ts';

test('the jobs and deliveries that 0.2.0 left waiting are done after an upgrade', async () => {
  const settings = { TIERWATCH_DATA_DIR: scratchFolder(), TIERWATCH_WEBHOOK_NETWORKS: '127.0.0.1/32' };
  const receiver = await startReceiver();
  const [actor, heldFile, mediaType] = [{ name: 'admin', keyId: null }, randomUUID(), 'application/json'];
  const waiting = [
    ['ingest', 1, { query: {}, actor, heldFile, file: { mediaType, limit: 2 ** 20 } }],
    ['scan', 2, {}],
    ['train', 2, { training: {}, actor, askedAt: 0 }],
    ['delivery', null, {}],
  ];
  const [ingest, scan, train] = await withDatabase(settings, async (db) => {
    const released = (await knownMigrations()).filter(({ name }) => name < '0009');
    await db.transaction().execute((tx) => applyMigrations(tx, released, CONVERSIONS));
    const insert = (table, rows) => db.insertInto(table).values(rows).returningAll().execute();
    await insert('programs', [{ name: 'meat' }, { name: 'empty' }]);
    await sql`insert into settings select id, 0, '{"autoTrain": false}' from programs`.execute(db);
    const bytes = Buffer.from(JSON.stringify({ samples: meatProducts(50) }));
    await insert('heldFiles', { id: heldFile, part: 0, programId: 1, mediaType, bytes });
    const [webhook] = await insert('webhooks', { url: receiver.url, secret: 'whsec_c2VjcmV0', createdBy: 'admin' });
    await insert('deliveries', { webhookId: webhook.id, type: 'webhook.test', payload: '{"old": true}' });
    return insert(
      'jobs',
      waiting.map(([kind, programId, input]) => ({
        kind,
        programId,
        input: JSON.stringify(input),
        createdBy: 'admin',
      })),
    );
  });

  const service = await serve(settings);
  expect((await service.done(ingest.id)).samples.added).toBe(50);
  expect(await service.done(scan.id)).toMatchObject({ found: 0 });
  expect((await service.ended(train.id)).error.type).toBe('urn:tierwatch:too-few-samples');
  await eventually(() => expect(receiver.received.map(({ body }) => body)).toContain('{"old": true}'));
  expect(await service.ok('GET', '/metrics')).not.toContain('kind="delivery"');
});
