import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { clearAbandonedBatches, stageBatch } from '../../dist/core/batches/repository.js';
import { completeJob } from '../../dist/core/jobs/repository.js';
import { requireProgram } from '../../dist/core/programs/repository.js';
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
  const batch = { programId, mode: 'merge', contentHash: 'x', results: 1, attributeTypes: {}, createdBy: 'admin' };
  await stageBatch(db, batch, [{ id: 'A', json: JSON.stringify(sample('A', [lead('9')])) }], () => {});
  const entries = async () =>
    (await db.selectFrom('sampleEntries').select('batch').where('programId', '=', programId).execute()).length;

  expect((await program.sample('A')).verdict).toBe('pass');
  await clearAbandonedBatches(db, 3600);
  expect(await entries()).toBe(2);
  await clearAbandonedBatches(db, 0);
  expect(await entries()).toBe(1);
});

test('a database from a newer release is refused', async () => {
  const { db } = api.services();
  expect(await migrate(db)).toEqual([]);
  await sql`insert into migrations values ('9999_future.sql')`.execute(db);
  await expect(migrate(db)).rejects.toThrow(/newer Tierwatch/);
});
