import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import http from 'node:http';
import path from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { encodeBackup, readBackup } from '../../dist/features/backup/format.js';
import { holdFile } from '../../dist/platform/held-files.js';
import { knownMigrations } from '../../dist/platform/migrate.js';
import { backUp, everythingIn, programWorthKeeping, restore, withDatabase } from '../support/backups.ts';
import { eventually } from '../support/client.ts';
import { run, serve } from '../support/command.ts';
import { useMailServer } from '../support/mail-server.ts';
import { startReceiver } from '../support/receiver.ts';
import { lead, meatProducts, sample } from '../support/records.ts';
import { furnishedProgram } from '../support/routes.ts';
import { useService } from '../support/service.ts';
import { ADMIN_KEY, embeddedStorage, scratchFolder } from '../support/storage.ts';

const api = useService();
const mail = useMailServer();
const through = (url) => ({ TIERWATCH_URL: url, TIERWATCH_KEY: ADMIN_KEY });
const refusal = (message) => ({ code: 1, output: expect.stringMatching(message) });
const emptyDatabase = async () => (await embeddedStorage()).settings;

/** A well-formed backup that says something else. */
async function rewritten(file, change) {
  const handle = await open(file);
  const { manifest, pages } = await readBackup(handle);
  const rows = [];
  for await (const page of pages()) rows.push(JSON.parse(page));
  await handle.close();
  const copy = path.join(scratchFolder(), 'rewritten');
  const target = await open(copy, 'w');
  await target.writeFile(encodeBackup(...change(manifest, rows)));
  await target.close();
  return copy;
}

test('a stopped service’s data comes back row for row, and work goes on from there', async () => {
  const [source, target] = [await emptyDatabase(), await emptyDatabase()];
  const first = await serve({ ...source, ...mail.settings, TIERWATCH_WEBHOOK_NETWORKS: '127.0.0.1/32' });
  const program = await programWorthKeeping(first);
  await first.ok('POST', '/v1/webhooks', { url: (await startReceiver()).url });
  const { ids } = await furnishedProgram(first);
  const furnished = first.program(ids.programs);
  await furnished.ok(
    'POST',
    '/batches?history=true&plan=next-year',
    { samples: meatProducts(5, 2) },
    { 'idempotency-key': 'one' },
  );
  await furnished.ok('POST', `/cases/${ids.cases}/alerts`, { alerts: [ids.alerts] });
  await furnished.ok('POST', `/cases/${ids.cases}/notes`, { text: 'Rang the firm.' });
  await furnished.ok('PUT', `/models/${ids.models}/check`, { unit: '%' });
  const [samples, before] = [await program.all(), await program.send('GET', '/summary')];
  await first.stop('SIGTERM');

  const file = await backUp(source);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await restore(file, target);
  const original = await everythingIn(source);
  expect(await everythingIn(target)).toEqual(original);
  // Every table is tried, but for the one that only an upgrade fills.
  expect(Object.keys(original).filter((table) => original[table].length === 0)).toEqual(['rejudgings']);
  const tampering = withDatabase(target, (db) => sql`delete from audit`.execute(db));
  await expect(tampering).rejects.toThrow(/append-only/);

  const restored = (await serve(target)).program(program.name);
  expect(await restored.all()).toEqual(samples);
  expect(await restored.sample('coded')).toMatchObject({ attributes: { food: 'Apples' }, harm: { gramsToArfd: 150 } });
  const polled = await restored.send('GET', '/summary', undefined, { 'if-none-match': before.headers.get('etag') });
  expect([polled.status, polled.body]).toEqual([200, before.body]);
  await restored.post([sample('later', [lead(0.1)])]);
  expect(await restored.train()).toBe(3);
});

test('a running service is backed up at one moment, and its unfinished jobs finish after a restore', async () => {
  const [source, target] = [await emptyDatabase(), await emptyDatabase()];
  const first = await serve(source);
  const [trained, growing] = [await first.newProgram(), await first.newProgram()];
  await trained.post(meatProducts(3000));
  await growing.post(meatProducts(20));
  const { job } = await trained.ok('POST', '/generations', { params: { trees: 3000, learningRate: 0.01 } });
  await eventually(async () => expect((await first.ok('GET', `/v1/jobs/${job}`)).state).not.toBe('queued'));

  let file: string | undefined;
  const posting = async () => {
    for (let seed = 2; !file; seed++) await growing.post(meatProducts(20, seed));
  };
  await Promise.all([posting(), backUp({ ...source, ...through(first.url) }).then((made) => (file = made))]);
  expect(await run(['restore', file, '--force'], source)).toMatchObject(refusal(/in use by another/));
  expect(await run(['backup', `${file}2`], source)).toMatchObject(refusal(/is in use.*TIERWATCH_KEY/));
  await first.stop('SIGKILL');

  await restore(file, target);
  const second = await serve(target);
  expect(await second.done(job)).toEqual({ generation: 1 });
  const { get } = second.program(growing.name);
  const batches = (await get('/batches?limit=1000')).items.length;
  expect((await get('/audit?action=batch.posted&limit=1000')).items).toHaveLength(batches);
  expect((await get('/summary')).samples).toBe(20 * batches);
});

test('nothing is overwritten unasked, and a restore that fails changes nothing', async () => {
  const { name } = await api.newProgram();
  const file = await backUp(through(api.url()));
  const bytes = readFileSync(file);
  expect(await run(['backup', file], through(api.url()))).toMatchObject(refusal(/already exists/));
  expect(readFileSync(file)).toEqual(bytes);
  expect((await run(['backup', file, '--force'], through(api.url()))).code).toBe(0);
  expect(readFileSync(file)).not.toEqual(bytes);
  expect(readdirSync(path.dirname(file))).toEqual([path.basename(file)]);

  const target = await emptyDatabase();
  await run(['migrate'], target);
  await restore(file, target);
  await withDatabase(target, (db) => sql`update programs set name = 'later ' || id`.execute(db));
  const before = await everythingIn(target);
  expect(await run(['restore', file], target)).toMatchObject(refusal(/already holds data.*--force/));
  const short = await rewritten(file, (manifest, pages) => [manifest, pages.slice(0, -1)]);
  expect(await run(['restore', short, '--force'], target)).toMatchObject(refusal(/holds 0 rows/));
  expect(await everythingIn(target)).toEqual(before);

  await restore(file, target, '--force');
  expect((await everythingIn(target)).programs.join()).toContain(name);
});

test('a file that is cut, altered, newer or no backup is refused before anything is made', async () => {
  const file = await backUp(through(api.url()));
  const bytes = readFileSync(file);
  const flipped = (at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));
  const later = (manifest) => [{ ...manifest, migrations: [...manifest.migrations, '9999_future.sql'] }, []];
  const settings = { TIERWATCH_DATA_DIR: path.join(scratchFolder(), 'data') };
  for (const [content, message] of [
    [bytes.subarray(0, -1), /cut short or altered/],
    [bytes.subarray(0, 20), /cut short or altered/],
    [flipped(bytes.length >> 1), /cut short or altered/],
    [Buffer.concat([bytes, bytes]), /cut short or altered/],
    ['', /not a Tierwatch backup/],
    ['tierwatch backup 2\n', /newer Tierwatch \(format 2\)/],
    [readFileSync(await rewritten(file, later)), /newer Tierwatch \(migration 9999/],
  ]) {
    writeFileSync(file, content);
    expect(await run(['restore', file], settings)).toMatchObject(refusal(message));
  }
  expect(existsSync(settings.TIERWATCH_DATA_DIR)).toBe(false);
});

test('an older backup is migrated on', async () => {
  const [source, target] = [await emptyDatabase(), await emptyDatabase()];
  const [first, ...later] = await knownMigrations();
  const old = `${first.text}; create table migrations (name text primary key);
    insert into migrations values ('${first.name}'); insert into programs (name) values ('old')`;
  await withDatabase(source, (db) => sql.raw(old).execute(db));
  const file = await backUp(source);
  expect((await everythingIn(source)).migrations).toHaveLength(1);
  await restore(file, target);
  const { migrations, programs } = await everythingIn(target);
  expect([migrations.length, JSON.parse(programs).name]).toEqual([1 + later.length, 'old']);
});

test('where there is no data, there is no backup', async () => {
  const folder = scratchFolder();
  expect(await run(['backup', 'file'], {}, folder)).toMatchObject(refusal(/no database in .\/tierwatch-data/));
  expect(await run(['backup', 'file'], await emptyDatabase(), folder)).toMatchObject(refusal(/never used/));
  expect(readdirSync(folder)).toEqual([]);
});

test('the route is for admins of all programs, and its answer holds every table but the caches', async () => {
  for (const key of [{ role: 'expert' }, { role: 'admin', programs: ['one'] }]) {
    expect((await (await api.withKey(key)).send('GET', '/v1/backup')).status).toBe(403);
  }
  const handle = await open(await backUp(through(api.url())));
  const { manifest } = await readBackup(handle);
  await handle.close();
  const tables = sql`select tablename from pg_tables where schemaname = 'public' and tablename !~ '^cached_' and tablename <> 'migrations'`;
  const { rows } = await tables.execute(api.services().db);
  expect(manifest.tables.map(({ name }) => name).sort()).toEqual(rows.map((row) => row.tablename).sort());
});

test('readers that stall keep nobody waiting, and leave nothing behind', async () => {
  const { db } = api.services();
  const program = await api.newProgram();
  const { id } = await db.selectFrom('programs').select('id').executeTakeFirstOrThrow();
  // Far more than the sockets' buffers take.
  await holdFile(db, id, { mediaType: 'text/csv', bytes: randomBytes(30 * 2 ** 20) });
  const stalled = [1, 2].map(() =>
    http.get(`${api.url()}/v1/backup`, { headers: { authorization: `Bearer ${ADMIN_KEY}` } }),
  );
  await Promise.all(stalled.map((request) => once(request, 'response')));

  expect((await program.post([sample('A', [lead(0.1)])])).samples.added).toBe(1);
  expect((await api.send('GET', '/v1/backup')).body.type).toBe('urn:tierwatch:too-many-backups');
  for (const request of stalled) request.destroy();
  const cursors = sql`select from pg_cursors where name like 'backup%'`;
  await eventually(async () => expect((await cursors.execute(db)).rows).toEqual([]));
  await eventually(async () => expect((await api.send('GET', '/v1/backup')).status).toBe(200));
});

test('the help lists both commands', async () => {
  expect((await run(['--help'])).output).toMatch(/backup \[options\] <file>[\s\S]*restore \[options\] <file>/);
});
