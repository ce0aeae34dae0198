import { randomBytes, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { CONVERSIONS } from '../../dist/core/migrations.js';
import { dropExpiredBlobs, keepBlobs, readBlob, writeBlob } from '../../dist/platform/blobs.js';
import { readHeldFile } from '../../dist/platform/held-files.js';
import { applyMigrations, knownMigrations } from '../../dist/platform/migrate.js';
import { withDatabase } from '../support/backups.ts';
import { freshStorage } from '../support/storage.ts';

/** What 0.2.0 stored: two held files, a spectral model's blob, one that was abandoned, and a forecast's history. */
const storedByRelease = (ids) => `
  insert into programs (name) values ('meat'), ('rice');
  insert into held_files values
    ('${ids.held}', 0, 1, 'text/csv', 'first ', now() - interval '29 days'),
    ('${ids.held}', 1, 1, 'text/csv', 'second', now() - interval '29 days'),
    ('${ids.old}', 0, 1, 'text/csv', 'old', now() - interval '31 days');
  insert into spectral_models (id, format, summary, created_by) values ('${ids.model}', 1, '{}', 'test');
  insert into spectral_parts values
    ('${ids.model}', 'model', 0, 'kept', now() - interval '1 year'),
    ('${ids.abandoned}', 'model', 0, 'abandoned', now() - interval '2 hours');
  insert into generations select id, 1, 1, 1, '{}', '{}', '{}', '{}', '', 'test' from programs;
  insert into forecasts select id, 1, 1, '', '{}', '{}', '{}', '' from programs;
  insert into forecast_histories values (1, 1, 0, 'of '), (1, 1, 1, 'meat'), (2, 1, 0, 'of rice');`;

test('blobs of 0.2.0 and new ones read back whole, and only those past their time expire', async (context) => {
  const { settings, drop } = await freshStorage();
  context.onTestFinished(drop);
  const ids = Object.fromEntries(['held', 'old', 'model', 'abandoned'].map((name) => [name, randomUUID()]));
  const known = await knownMigrations();
  await withDatabase(settings, async (db) => {
    const textOf = async (owner, name) => (await readBlob(db, { owner, name }))?.bytes.toString();
    await db.transaction().execute(async (tx) => {
      await sql`drop schema public cascade; create schema public`.execute(tx);
      await applyMigrations(tx, known.slice(0, 8), CONVERSIONS);
      await sql.raw(storedByRelease(ids)).execute(tx);
      await applyMigrations(tx, known, CONVERSIONS);
    });
    const [large, empty, unpublished] = [1, 2, 3].map(() => ({ owner: randomUUID(), name: 'values' }));
    const bytes = randomBytes(2 ** 21 + 1);
    await writeBlob(db, large, bytes, { lifetimeSeconds: -1 });
    await keepBlobs(db, large.owner);
    await writeBlob(db, empty, new Uint8Array());
    await writeBlob(db, unpublished, Buffer.from('lost'), { lifetimeSeconds: -1 });
    await dropExpiredBlobs(db);

    expect((await readBlob(db, large)).bytes.equals(bytes)).toBe(true);
    expect(await textOf(empty.owner, 'values')).toBe('');
    expect(await readBlob(db, unpublished)).toBeUndefined();
    expect(await readHeldFile(db, 1, ids.held)).toEqual({ mediaType: 'text/csv', bytes: Buffer.from('first second') });
    expect(await readHeldFile(db, 2, ids.held)).toBeUndefined();
    expect(await readHeldFile(db, 1, ids.old)).toBeUndefined();
    expect(await textOf(ids.model, 'model')).toBe('kept');
    expect(await textOf(ids.abandoned, 'model')).toBeUndefined();
    const [meat, rice] = await db.selectFrom('forecasts').select('id').orderBy('programId').execute();
    expect([await textOf(meat.id, 'history'), await textOf(rice.id, 'history')]).toEqual(['of meat', 'of rice']);
  });
});
