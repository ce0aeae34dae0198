import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { afterEach, expect, test, vi } from 'vitest';
import { requireProgram } from '../../dist/core/programs/repository.js';
import buildView from '../../dist/core/views/build-view.js';
import { createViews } from '../../dist/core/views/views.js';
import { forEachNonDetect } from '../../dist/domain/columnar/panels.js';
import { lead, meatProducts, sample } from '../support/records.ts';
import { useService } from '../support/service.ts';

const api = useService();
const records = meatProducts(4300);
const [first, second] = [records.slice(0, 2100), records.slice(2100)];
const retests = first.slice(0, 50).map(({ id, sampledOn }) => sample(id, [lead(9)], { sampledOn }));
const ALIASES = { analyteAliases: { lead: 'Pb' }, attributes: { origin: { aliases: { Sichuan: '四川' } } } };

afterEach(() => vi.restoreAllMocks());

/** Panels may keep figures that only a replaced sample used, so they are compared by what they say of each sample. */
function meaningOf({ dataset: { table, attributes, analytes }, scores, byRisk }) {
  const { limit, reportingLimit } = table.panels.tests;
  const nonDetects = [];
  for (let row = 0; row < table.count; row++) {
    forEachNonDetect(table, row, (test) =>
      nonDetects.push([row, analytes.keys[analytes.ofTests[test]], limit[test], reportingLimit[test]]),
    );
  }
  return [{ ...table, panels: nonDetects }, attributes, { ...analytes, ofTests: null }, scores, byRisk];
}

/** Expects the view to be what a build from the start gives, and says how many builds it took. */
async function buildsToRead({ name }, views = api.services().views) {
  const { db, threads } = api.services();
  const program = await requireProgram(db, name);
  const run = vi.spyOn(threads, 'run');
  for (const spy of [run, views.run]) spy?.mockClear();
  const view = await views.latest(program);
  // The service's scans for alerts may be building views meanwhile.
  const builds = (views.run ?? run).mock.calls.filter(
    ([task, input]) => task.module.href.includes('build-view') && input.program.id === program.id,
  ).length;
  const fresh = await buildView({ db }, { program });
  expect(isDeepStrictEqual(meaningOf(view), meaningOf(fresh))).toBe(true);
  await views.settle();
  return builds;
}

/** The views of a process that has just started. */
function newProcess(mostBytes = 2 ** 30) {
  const { db, threads, log } = api.services();
  const run = vi.fn((...task) => threads.run(...task));
  return { ...createViews(db, { ...threads, run }, log, mostBytes), run };
}

async function storedViews({ name }) {
  const { db, views } = api.services();
  await views.settle();
  const { id } = await requireProgram(db, name);
  return db.selectFrom('cachedViews').select(['id', 'generation']).where('programId', '=', id).execute();
}

/** Lets `change` happen just after the next large batch has been prepared, and before it is published. */
function afterPreparing(change) {
  const { views } = api.services();
  const { keepPrepared } = views;
  vi.spyOn(views, 'keepPrepared').mockImplementationOnce((...args) => keepPrepared(...args).then(change));
}

test('a large batch, a training and a correction leave their view ready', async () => {
  const program = await api.newProgram(ALIASES);
  await program.post(first);
  expect(await buildsToRead(program)).toBe(0);
  await program.train();
  expect(await buildsToRead(program)).toBe(0);
  await program.post([...retests, ...second, sample('odd', [], { attributes: { Shift: 'night' } })]);
  expect(await buildsToRead(program)).toBe(0);
  const changes = [{ attribute: 'origin', value: 'Sichuan', weight: 5 }];
  await api.done((await program.ok('POST', '/corrections', { reason: 'A test.', changes })).job);
  expect(await buildsToRead(program)).toBe(0);
  expect(await program.get('/summary')).toMatchObject({ samples: 4301, generation: 2 });
});

test('a prepared batch is not seen until it is published, and hides no batch that overtakes it', async () => {
  const program = await api.newProgram();
  let meanwhile: { samples: number };
  afterPreparing(async () => {
    await program.post([retests[0], sample('quick', [lead(0.1)])]);
    meanwhile = await program.get('/summary');
  });
  await program.post(first);
  expect(meanwhile.samples).toBe(2);
  await buildsToRead(program);
  expect((await program.get('/summary')).samples).toBe(2101);
});

test('a prepared batch is judged by rules that overtake it', async () => {
  const program = await api.newProgram();
  afterPreparing(() => program.ok('PUT', '', { autoTrain: false, ...ALIASES }));
  await program.post(first);
  await buildsToRead(program);
  expect((await program.sample(first[0].id)).results.map(({ analyte }) => analyte)).not.toContain('lead');
});

test('a batch is stored although its view cannot be prepared', async () => {
  const program = await api.newProgram();
  afterPreparing(() => Promise.reject(new Error('Out of memory')));
  await program.post(first);
  expect((await program.get('/summary')).samples).toBe(2100);
});

test('samples that change during a training are scored as they then stand', async () => {
  const program = await api.newProgram();
  const { id } = await program.post(first.slice(100, 150));
  await program.post(first.slice(0, 100));
  const { threads } = api.services();
  const { run } = threads;
  vi.spyOn(threads, 'run').mockImplementation(async (task, ...rest) => {
    if (task.module.href.endsWith('generations/train.js')) {
      await program.post([...retests, sample('late', [lead(0.1)])]);
      await program.ok('DELETE', `/batches/${id}`);
    }
    return run(task, ...rest);
  });
  await program.train();
  await buildsToRead(program);
  expect(await program.get('/summary')).toMatchObject({ samples: 101, generation: 1 });
});

test('a new process loads the stored view and catches up, and a small batch does not store it again', async () => {
  const program = await api.newProgram(ALIASES);
  await program.post(first);
  expect(await storedViews(program)).toMatchObject([{ generation: null }]);
  const other = newProcess();
  expect(await buildsToRead(program, other)).toBe(0);
  await program.train({ params: { trees: 20 } });
  const stored = await storedViews(program);
  expect(stored).toMatchObject([{ generation: 1 }]);
  expect(await buildsToRead(program, other)).toBe(0);

  await program.post([...retests, sample('late', [lead(0.1)])]);
  const late = newProcess();
  expect(await buildsToRead(program, late)).toBe(1);
  const [[, { base }]] = late.run.mock.calls;
  expect(base.dataset.table.count).toBe(2100);
  expect(await storedViews(program)).toEqual(stored);
});

test('a stored view is built again if it is deleted, damaged, from other code or under other rules', async () => {
  const program = await api.newProgram();
  await program.post(first);
  for (const spoil of [
    sql`delete from cached_views`,
    sql`delete from cached_view_parts where part = 1`,
    sql`update cached_view_parts set bytes = substring(bytes from 1 for 100) where part = 1`,
    sql`update cached_views set code = 'another release'`,
    sql`update cached_views set rules_version = -1, version = 0`,
  ]) {
    expect(await storedViews(program)).toHaveLength(1);
    await spoil.execute(api.services().db);
    expect(await buildsToRead(program, newProcess())).toBe(1);
    expect(await buildsToRead(program, newProcess())).toBe(0);
  }
});

test('a process holds views up to a number of bytes', async () => {
  const programs = [await api.newProgram(), await api.newProgram()];
  for (const program of programs) await program.post(first.slice(0, 300));
  for (const [mostBytes, builds] of [
    [10_000, 1],
    [2 ** 20, 0],
  ]) {
    const views = newProcess(mostBytes);
    for (const program of programs) await buildsToRead(program, views);
    expect([await buildsToRead(programs[1], views), await buildsToRead(programs[0], views)]).toEqual([0, builds]);
  }
});

test('pages end early at a budget of results, and an export in pieces has each row once', async () => {
  const program = await api.newProgram();
  const panel = (size) => Array.from({ length: size }, (_, at) => ({ analyte: `p${at}`, value: at ? 'ND' : '0.2' }));
  const sizes = [10_050, ...Array(140).fill(300)];
  const samples = sizes.map((size, at) => sample(`s${1000 + at}`, panel(size)));
  await program.post(samples);

  const alone = await program.get('/samples?limit=1000');
  const page = await program.get(`/samples?limit=1000&cursor=${alone.next}`);
  expect([alone.items.length, page.items.length]).toEqual([1, 33]);
  // A small page is built on the main thread, and a large one in another.
  expect((await program.get(`/samples?limit=1&cursor=${alone.next}`)).items).toEqual([page.items[0]]);
  expect(page.items[0].results.slice(0, 2)).toMatchObject([{ nonDetect: false }, { nonDetect: true }]);

  const lines = String(await program.get('/samples?format=csv'))
    .trim()
    .split('\r\n');
  expect(lines.map((line) => line.split(',')[0])).toEqual(['id', ...samples.map(({ id }) => id)]);
});
