import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { clearAbandonedBatches, dropOldIdempotencyKeys, stageBatch } from '../../dist/core/batches/repository.js';
import { completeJob, dropOldJobs } from '../../dist/core/jobs/repository.js';
import { requireProgram } from '../../dist/core/programs/repository.js';
import { createRules } from '../../dist/domain/samples/rules.js';
import { contentOf } from '../../dist/features/ingest/examine.js';
import { migrate } from '../../dist/platform/migrate.js';
import { lead, meatProducts, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';

const api = useService();

/** A training as a worker that died would leave it. */
async function abandonedJob(attempts) {
  const program = await api.newProgram();
  await program.post(meatProducts(50));
  const { db } = api.services();
  const { id: programId } = await requireProgram(db, program.name);
  const input = JSON.stringify({ training: {}, actor: { name: 'admin', keyId: null }, askedAt: 0 });
  const job = {
    programId,
    kind: 'train',
    lane: 'training',
    input,
    createdBy: 'admin',
    state: 'running',
    attempts,
    heartbeatAt: new Date(0),
  };
  return db.insertInto('jobs').values(job).returning(['id', 'attempts']).executeTakeFirstOrThrow();
}

test('a silent worker’s job is run again, and that worker can no longer end it', async () => {
  const [recoverable, hopeless] = [await abandonedJob(1), await abandonedJob(5)];
  expect(await api.done(recoverable.id)).toEqual({ generation: 1 });
  await expect(completeJob(api.services().db, recoverable, { generation: 9 })).rejects.toThrow(/taken/);
  expect(await api.ended(hopeless.id)).toMatchObject({ state: 'failed', error: { type: 'urn:tierwatch:interrupted' } });
});

test('trainings of one program run in order', async () => {
  const program = await api.newProgram();
  await program.post(meatProducts(300));
  const jobs = [];
  for (const trees of [400, 100, 200]) jobs.push((await program.ok('POST', '/generations', { params: { trees } })).job);
  expect(await Promise.all(jobs.map(api.done))).toEqual([{ generation: 1 }, { generation: 2 }, { generation: 3 }]);
  expect((await program.get('/generations/3')).params.trees).toBe(200);
});

test('a batch that was staged and never published is unseen, and is cleared away', async () => {
  const program = await api.newProgram();
  await program.post([sample('A', [lead(0.1)])]);
  const { db } = api.services();
  const { id: programId } = await requireProgram(db, program.name);
  const batch = {
    programId,
    mode: 'merge',
    contentHash: 'x',
    samples: 1,
    results: 1,
    attributeTypes: {},
    createdBy: 'admin',
  };
  const entry = sample('A', [{ analyte: 'lead', value: '9', limit: '1' }]);
  const { blocks } = await contentOf([entry], 'merge', createRules({}));
  await stageBatch(db, batch, blocks, () => {});
  const entries = async () =>
    (
      await db
        .selectFrom('batchBlocks')
        .innerJoin('batches', 'number', 'batch')
        .select('batch')
        .where('programId', '=', programId)
        .execute()
    ).length;

  expect((await program.sample('A')).verdict).toBe('pass');
  await clearAbandonedBatches(db, 3600);
  expect(await entries()).toBe(2);
  await clearAbandonedBatches(db, 0);
  expect(await entries()).toBe(1);
});

test('old jobs are cleared away, except those that something still needs', async () => {
  const { db } = api.services();
  const { id: programId } = await requireProgram(db, (await api.newProgram()).name);
  const jobs = [
    ['scan', 'done', 31, 404],
    ['scan', 'failed', 31, 200],
    ['ingest', 'done', 31, 404],
    ['ingest', 'done', 29, 200],
    ['ingest', 'done', 1, 200],
    ['train', 'done', 400, 200],
    ['train', 'cancelled', 31, 404],
    ['train', 'queued', null, 200],
    ['train', 'failed', 1, 200],
    ['spectral-selection', 'done', 400, 200],
    ['spectral-selection', 'failed', 31, 404],
    ['spectral-selection', 'done', 1, 200],
  ];
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
  const shared = { programId, lane: 'training', input: '{}', createdBy: 'admin', createdAt: daysAgo(500) };
  const rows = jobs.map(([kind, state, days]) => ({ ...shared, kind, state, finishedAt: days && daysAgo(days) }));
  const notDue = rows.map((row) => ({ ...row, runAfter: daysAgo(-1) }));
  const ids = await db.insertInto('jobs').values(notDue).returning('id').execute();
  await dropOldJobs(db);
  const statuses = await Promise.all(ids.map(async ({ id }) => (await api.send('GET', `/v1/jobs/${id}`)).status));
  expect(statuses).toEqual(jobs.map((job) => job.at(-1)));
});

test('an idempotency key can be used again after 30 days', async () => {
  const { db } = api.services();
  const program = await api.newProgram();
  async function postAfter(days, id) {
    await sql`update idempotency_keys set created_at = now() - make_interval(days => ${days})`.execute(db);
    await dropOldIdempotencyKeys(db);
    const samples = [sample(id, [lead(0.1)])];
    return (await program.send('POST', '/batches', { samples }, { 'idempotency-key': 'one' })).status;
  }
  expect([await postAfter(0, 'A'), await postAfter(29, 'B'), await postAfter(31, 'B')]).toEqual([201, 422, 201]);
});

test('a database from a newer release is refused', async () => {
  const { db } = api.services();
  expect(await migrate(db, {})).toEqual([]);
  await sql`insert into migrations values ('9999_future.sql')`.execute(db);
  await expect(migrate(db, {})).rejects.toThrow(/newer Tierwatch/);
});
