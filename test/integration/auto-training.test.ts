import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { scheduleDueTrainings } from '../../dist/features/generations/scheduling.js';
import { meatProducts } from '../support/records.ts';
import { useService } from '../support/service.ts';

// No pause in a test is as long as this, so an automatic job starts only when the test lets it.
const api = useService({ TIERWATCH_QUIET_SECONDS: '200' });
const records = meatProducts(400);

async function afterThePause(job) {
  await sql`update jobs set run_after = now() where id = ${job}`.execute(api.services().db);
  return api.ended(job);
}

async function trainedProgram() {
  const program = await api.newProgram({ autoTrain: true });
  const { id } = await program.post(records.slice(0, 200));
  await program.train();
  return { program, batch: id };
}

const jobsOf = async (program) => (await program.get('/jobs')).items.filter(({ kind }) => kind === 'train');
const reasonOf = async (program, { result }) => (await program.get(`/generations/${result.generation}`)).reason;

test('a burst of batches makes one training, once there is enough data', async () => {
  const program = api.program('burst');
  expect((await program.ok('PUT', '', {})).settings.autoTrain).toBe(true);
  expect((await program.post(records.slice(0, 10))).job).toBeNull();
  const jobs = new Set();
  for (let start = 10; start < 210; start += 50) jobs.add((await program.post(records.slice(start, start + 50))).job);
  expect(jobs.size).toBe(1);
  expect(await afterThePause([...jobs][0])).toMatchObject({ automatic: true, progress: 1, result: { generation: 1 } });
  expect((await program.get('/generations')).items).toMatchObject([{ samples: 210 }]);
});

test('an explicit request absorbs the waiting automatic one', async () => {
  const program = await api.newProgram({ autoTrain: true });
  const automatic = (await program.post(records)).job;
  expect(await program.train({ params: { trees: 120 } })).toBe(1);
  expect(await jobsOf(program)).toMatchObject([{ id: automatic, automatic: false, state: 'done' }]);
  expect((await program.get('/generations/1')).params.trees).toBe(120);
});

test('growth by a tenth trains, and less does not', async () => {
  const { program } = await trainedProgram();
  expect((await program.post(records.slice(200, 219))).job).toBeNull();
  const { job } = await program.post(records.slice(219, 220));
  expect(await reasonOf(program, await afterThePause(job))).toMatch(/tenth/);
});

test('a withdrawal trains, and the result is as if the batch had never come', async () => {
  const { program } = await trainedProgram();
  const { id } = await program.post(records.slice(200));
  await program.train();
  const { job } = await program.ok('DELETE', `/batches/${id}`);
  expect(await reasonOf(program, await afterThePause(job))).toMatch(/withdrawn/);
  expect((await program.get('/generations/3')).fingerprint).toBe((await program.get('/generations/1')).fingerprint);
});

test('a change of limits trains', async () => {
  const { program } = await trainedProgram();
  const { job } = await program.ok('PUT', '/limits', { limits: [{ analyte: 'lead', limit: '0.3', unit: 'mg/kg' }] });
  expect(await reasonOf(program, await afterThePause(job))).toMatch(/limits/);
});

test('a week on, a program trains only if it has changed', async () => {
  const [changed, unchanged] = [(await trainedProgram()).program, (await trainedProgram()).program];
  const { db } = api.services();
  await changed.post(records.slice(200, 201));
  await scheduleDueTrainings(db);
  expect(await jobsOf(changed)).toHaveLength(1);

  await sql`update generations set created_at = now() - interval '169 hours'`.execute(db);
  await scheduleDueTrainings(db);
  expect(await reasonOf(changed, await api.ended((await jobsOf(changed))[0].id))).toMatch(/week/);
  expect(await jobsOf(unchanged)).toHaveLength(1);
});

test('a waiting training is cancelled if its data is withdrawn', async () => {
  const program = await api.newProgram({ autoTrain: true });
  const { id, job } = await program.post(records);
  await program.ok('DELETE', `/batches/${id}`);
  expect((await afterThePause(job)).state).toBe('cancelled');
  expect((await program.get('/summary')).generation).toBeNull();
});

test('nothing trains by itself without autoTrain, until it is turned on', async () => {
  const program = await api.newProgram({ autoTrain: false });
  expect((await program.post(records)).job).toBeNull();
  await program.ok('PUT', '', { autoTrain: true });
  expect(await jobsOf(program)).toMatchObject([{ automatic: true, state: 'queued' }]);
});

test('automatic training does not undo going back to a generation', async () => {
  const { program } = await trainedProgram();
  await program.train();
  const { job } = await program.post(records.slice(200, 300));
  expect(await program.ok('POST', '/generations/1/activate')).toMatchObject({ generation: 1, pinned: true });
  expect((await afterThePause(job)).state).toBe('cancelled');
  expect((await program.post(records.slice(300))).job).toBeNull();
  expect((await program.get('/summary')).generation).toBe(1);

  await program.train();
  expect(await program.get('')).toMatchObject({ generation: 3, pinned: false });
});
