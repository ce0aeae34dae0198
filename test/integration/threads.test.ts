import { request } from 'node:http';
import { getPriority } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { toOnnx, train } from '../../dist/library/boosting.js';
import { LANES } from '../../dist/platform/lanes.js';
import { eventually } from '../support/client.ts';
import { startReceiver } from '../support/receiver.ts';
import { lead, meatProducts, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';
import { ADMIN_KEY } from '../support/storage.ts';

const api = useService({ TIERWATCH_WEBHOOK_NETWORKS: '127.0.0.1/32' });
const BACKGROUND_LANES = Object.keys(LANES).filter((lane) => LANES[lane].priority === 'background');
const today = new Date().toISOString().slice(0, 10);

const task = (lane, source) => ({ lane, module: new URL(`data:text/javascript,${encodeURIComponent(source)}`) });
const run = (lane, source, input?, options?) => api.services().threads.run(task(lane, source), input, options);

/** Reports that it has begun, and blocks its thread until `gate` opens. */
const BLOCK = 'export default async ({ report }, gate) => { report(0.5); Atomics.wait(gate, 0, 0); }';

/** Takes every place in the lane, until `open` is called or the test ends. */
async function fill(lane, signal?) {
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const tasks = [];
  const start = () => new Promise((onProgress) => tasks.push(run(lane, BLOCK, gate, { onProgress, signal })));
  const started = Array.from({ length: LANES[lane].size }, start);
  const ended = Promise.allSettled(tasks);
  function open() {
    Atomics.store(gate, 0, 1);
    Atomics.notify(gate, 0);
    return ended;
  }
  onTestFinished(async () => void (await open()));
  await Promise.all(started);
  return { open, ended };
}

/** The tasks that the service asks for from now on. */
function watchTasks() {
  const spy = vi.spyOn(api.services().threads, 'run');
  onTestFinished(() => spy.mockRestore());
  const inLane = (lane) => spy.mock.results.filter((_, call) => spy.mock.calls[call][0].lane === lane);
  return async (lane, count) => {
    await eventually(() => expect(inLane(lane)).toHaveLength(count));
    return inLane(lane).map(({ value }) => value);
  };
}

/** Not by fetch, which would open a spare connection that a stopping server waits a minute for. */
function sendAndHangUp(method, path, body?) {
  const headers = { authorization: `Bearer ${ADMIN_KEY}`, 'content-type': 'application/json' };
  const sent = request(api.url() + path, { method, headers, agent: false }).on('error', () => {});
  sent.end(JSON.stringify(body));
  return () => sent.destroy();
}

test('uploads, reads and an alert’s delivery are done while all heavy work is stuck', async () => {
  const large = meatProducts(3000);
  const [program, ...busy] = await Promise.all(Array.from({ length: 5 }, () => api.newProgram()));
  for (const other of busy) await other.post(large.slice(0, 50));
  const receiver = await startReceiver();
  await api.ok('POST', '/v1/webhooks', { url: receiver.url, programs: [program.name] });
  await Promise.all(BACKGROUND_LANES.map((lane) => fill(lane)));
  const queue = (to, samples) => to.ok('POST', '/batches', { samples }, { prefer: 'respond-async' });
  const jobs = [];
  onTestFinished(async () => {
    const cancel = api.services().db.updateTable('jobs').set({ state: 'cancelled' });
    await cancel.where('lane', 'in', BACKGROUND_LANES).execute();
  });
  for (const other of busy) jobs.push(await other.ok('POST', '/generations', {}), await queue(other, large));
  const states = () => Promise.all(jobs.map(async ({ job }) => (await api.ok('GET', `/v1/jobs/${job}`)).state));
  const stuck = [...Array(2).fill('queued'), ...Array(6).fill('running')];
  await eventually(async () => expect((await states()).sort()).toEqual(stuck));

  await program.post([sample('A', [lead(0.1)], { sampledOn: today })]);
  await api.done((await queue(program, [sample('B', [lead(9)], { sampledOn: today })])).job);
  await eventually(() => expect(receiver.received[0].body).toContain('alert.raised'));
  expect((await program.send('GET', '/samples?format=csv')).body).toContain('B,');
  expect((await states()).sort()).toEqual(stuck);
});

test('aborted tasks end their threads, and a task that waited takes their place', async () => {
  const caller = new AbortController();
  const { ended } = await fill('heavy-read', caller.signal);
  const waiting = run('heavy-read', 'export default async () => "ran"');
  caller.abort();
  expect(await waiting).toBe('ran');
  expect((await ended).map(({ status }) => status)).toEqual(Array(LANES['heavy-read'].size).fill('rejected'));
});

test('an aborted task’s transaction is rolled back, and its lock is released', async () => {
  const program = await api.newProgram();
  const source = `export default ({ db, report }, name) => db.transaction().execute(async (tx) => {
    await tx.updateTable('programs').set({ name: 'renamed' }).where('name', '=', name).execute();
    report(0.5);
    for (;;);
  })`;
  const caller = new AbortController();
  const options = { signal: caller.signal, onProgress: () => caller.abort() };
  await expect(run('large-upload', source, program.name, options)).rejects.toThrow(/aborted/);
  expect((await program.post([sample('A', [lead(0.1)])])).samples.added).toBe(1);
});

test('aborting a task that is in ONNX Runtime does not end the process', async () => {
  const values = Float32Array.from({ length: 100 }, (_, row) => row);
  const model = toOnnx(await train({ rows: 100, columns: 1, values }, values, { trees: 20 }));
  const source = `import { openOnnxSession } from '${new URL('../../dist/platform/onnx-runtime.js', import.meta.url)}';
    export default async ({ report }, model) => {
      const session = await openOnnxSession(model);
      for (;;) {
        await session.run({ rows: 100_000, columns: 1, values: new Float32Array(100_000) });
        report(0.5);
      }
    }`;
  for (let round = 0; round < 3; round++) {
    const caller = new AbortController();
    const options = { signal: caller.signal, onProgress: () => setTimeout(() => caller.abort(), 2) };
    await expect(run('heavy-read', source, model, options)).rejects.toThrow(/aborted/);
  }
  expect(await run('heavy-read', 'export default async () => "ran"')).toBe('ran');
});

test('a thread that dies fails only its own task', async () => {
  await expect(run('training', 'export default async () => process.exit(1)')).rejects.toThrow(/thread ended/);
  expect(await run('training', 'export default async () => "ran"')).toBe('ran');
});

test('tasks that come one by one share a thread, whatever their lane', async () => {
  const source = 'import { threadId } from "node:worker_threads"; export default async () => threadId';
  const ids = new Set();
  for (const lane of BACKGROUND_LANES) ids.add(await run(lane, source));
  expect(ids.size).toBe(1);
});

test('on Linux, background threads alone have a lower priority', async () => {
  const source = 'import { getPriority } from "node:os"; export default async () => getPriority()';
  const usual = getPriority();
  const lower = process.platform === 'linux' ? Math.min(19, usual + 10) : usual;
  expect([await run('training', source), await run('alerts', source), getPriority()]).toEqual([lower, usual, usual]);
});

test('a key’s eleventh heavy read is refused, until a caller hangs up', async () => {
  const program = await api.newProgram();
  await program.post(meatProducts(1200));
  const other = (await api.withKey({ role: 'viewer' })).program(program.name);
  const { open } = await fill('heavy-read');
  const tasksIn = watchTasks();
  const path = '/samples?format=csv';
  const hangUps = Array.from({ length: 10 }, () => sendAndHangUp('GET', `/v1/programs/${program.name}${path}`));
  const abandoned = await tasksIn('heavy-read', 10);

  const { status, headers, body } = await program.send('GET', path);
  expect([status, headers.get('retry-after'), body.type]).toEqual([429, '5', 'urn:tierwatch:too-many-heavy-reads']);
  const dashboard = ['/summary', '/risk?by=food', '/samples?limit=20', `${path}&limit=20`];
  await Promise.all(dashboard.flatMap((read) => Array.from({ length: 12 }, () => program.get(read))));
  const exports = [other.send('GET', path)];
  await tasksIn('heavy-read', 11);

  for (const hangUp of hangUps) hangUp();
  for (const dropped of abandoned) await expect(dropped).rejects.toMatchObject({ type: 'caller-gone' });
  exports.push(program.send('GET', path));
  await open();
  expect((await Promise.all(exports)).map(({ status }) => status)).toEqual([200, 200]);
});

test('a large upload whose caller hangs up is not stored', async () => {
  const program = await api.newProgram();
  const { open } = await fill('large-upload');
  const tasksIn = watchTasks();
  const samples = meatProducts(3000);
  const hangUp = sendAndHangUp('POST', `/v1/programs/${program.name}/batches`, { samples });
  const [upload] = await tasksIn('large-upload', 1);
  hangUp();
  await expect(upload).rejects.toMatchObject({ type: 'caller-gone' });
  await open();
  expect(await program.post(samples)).toMatchObject({ duplicate: false, samples: { added: 3000 } });
});

test('a job’s work stops when another worker has taken the job over', async () => {
  const program = await api.newProgram();
  await program.post(meatProducts(50));
  await fill('training');
  const tasksIn = watchTasks();
  const { job } = await program.ok('POST', '/generations', {});
  const tasks = await tasksIn('training', 2);
  const takenOver = api.services().db.updateTable('jobs').where('id', '=', job);
  await takenOver.set({ attempts: 2 }).execute();
  for (const stopped of tasks) await expect(stopped).rejects.toThrow(/aborted/);
  expect(await api.ok('GET', `/v1/jobs/${job}`)).toMatchObject({ state: 'running', error: null });
  // The worker that took it over does not exist.
  await takenOver.set({ state: 'cancelled' }).execute();
});
