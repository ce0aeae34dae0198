import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { seededRandom } from '../../../src/numeric/random.ts';
import { eventually } from '../../support/client.ts';
import { meatProducts } from '../../support/records.ts';
import { expectProblem, listed } from './installation.ts';

export const rounds = (usually) => Number(process.env.TEST_FAULT_ROUNDS ?? usually);
export const randomNumbers = () => seededRandom(Number(process.env.TEST_SEED ?? 20_240_314));

const TRAINING = { params: { trees: 40, learningRate: 0.3 } };
/** The largest is staged in several statements. */
const BATCH_SIZES = [5, 60, 400, 2500];

/**
 * Users who post, queue, train, activate, open cases, store plans, issue reports and load doses all at once, and note what
 * the service acknowledges. An answer must be a success or one of `problems`. Only if `mayVanish` may there be none.
 */
export async function createWorkload(service, { problems = [], mayVanish = false } = {}) {
  const [records, models] = [await service.newProgram(), await service.newProgram()];
  await models.post(meatProducts(300));
  await models.train(TRAINING);
  await models.train(TRAINING);

  const random = randomNumbers();
  const batches = [];
  const jobs = [];
  const named = { '/cases': [], '/plans': [], '/reports': [] };
  const counts = { activations: 0, loads: 0, refusals: 0 };

  async function ask(program, ...request) {
    const response = await program.send(...request).catch((error) => {
      if (!mayVanish) throw error;
    });
    if (response?.status < 300) return response.body;
    if (response) expectProblem(response, problems);
    counts.refusals++;
    await setTimeout(50);
  }

  async function post(headers) {
    const size = BATCH_SIZES[Math.floor(random() * BATCH_SIZES.length)];
    const batch = { label: `batch ${batches.length}`, size, acknowledged: false };
    const samples = meatProducts(size, batches.push(batch));
    for (const { attributes } of samples) attributes.delivery = batch.label;
    const answer = await ask(records, 'POST', '/batches', { samples }, headers);
    batch.acknowledged = answer !== undefined;
    return answer;
  }

  async function follow(answer, isStopped) {
    if (!answer) return;
    jobs.push(answer.job);
    const isOpen = async () =>
      ['queued', 'running'].includes((await ask(service, 'GET', `/v1/jobs/${answer.job}`))?.state);
    while (!isStopped() && (await isOpen())) await setTimeout(50);
  }

  const users = [
    () => post({}),
    async (isStopped) => follow(await post({ prefer: 'respond-async' }), isStopped),
    async (isStopped) => follow(await ask(models, 'POST', '/generations', TRAINING), isStopped),
    async () => {
      const reason = `activation ${random()}`;
      if (await ask(models, 'POST', `/generations/${random() < 0.5 ? 1 : 2}/activate`, { reason }))
        counts.activations++;
      await setTimeout(20);
    },
    async () => {
      const name = `n${Math.floor(random() * 1e12)}`;
      if (await ask(models, 'POST', '/cases', { title: name })) named['/cases'].push(name);
      if (await ask(models, 'POST', '/plans', { name, budget: 20, by: ['food'] })) named['/plans'].push(name);
      await setTimeout(500);
    },
    async () => {
      const title = `n${Math.floor(random() * 1e12)}`;
      if (await ask(service, 'PUT', '/v1/reference/doses', `substance,arfd\n${title},0.01`)) counts.loads++;
      if (await ask(models, 'POST', '/reports', { title })) named['/reports'].push(title);
      await setTimeout(500);
    },
  ];

  const acknowledged = () => batches.filter((batch) => batch.acknowledged);

  /** Calls `fault` at a random moment of the users' work, which ends when `fault` does. */
  async function during(fault) {
    let stopped = false;
    const before = acknowledged().length;
    const working = users.map(async (user) => {
      while (!stopped) await user(() => stopped);
    });
    const striking = (async () => {
      await eventually(() => expect(acknowledged().length).toBeGreaterThan(before + 1));
      await setTimeout(random() * 1500);
      await fault();
    })();
    await Promise.race([striking, ...working]).finally(() => (stopped = true));
    await Promise.all(working);
  }

  async function expectJobsDone(program) {
    const all = await listed(program, '/jobs');
    for (const { id } of all.toReversed()) await service.done(id);
    return all;
  }

  async function expectWholeBatches() {
    const { items } = await records.get('/risk?by=delivery&limit=1000');
    const stored = new Map(items.map(({ segment, samples }) => [segment.delivery, samples]));
    for (const { label, size, acknowledged } of batches) {
      expect(acknowledged ? [size] : [0, size], label).toContain(stored.get(label) ?? 0);
    }
    const posted = (await listed(records, '/audit')).filter(({ action }) => action === 'batch.posted');
    expect([posted.length, (await listed(records, '/batches')).length]).toEqual([stored.size, stored.size]);
  }

  async function expectOneGenerationEach(trainings) {
    const events = await listed(models, '/audit');
    const trained = events.filter(({ action }) => action === 'generation.trained');
    expect(trained.map(({ details }) => details.job).sort()).toEqual(trainings.map(({ id }) => id).sort());
    const activations = events.filter(({ action }) => action === 'generation.activated');
    expect(activations.length).toBeGreaterThanOrEqual(counts.activations);
    const last = events.find((event) => activations.includes(event) || event.details.active);
    const generations = new Set((await models.all()).map(({ generation, risk }) => risk !== null && generation));
    expect([...generations]).toEqual([Number(last.subject)]);
  }

  /** A load is stored with a change to every program, and a report with its files. */
  async function expectWholeLoadsAndReports() {
    const { version } = await service.ok('GET', '/v1/reference/doses');
    expect(version).toBeGreaterThanOrEqual(counts.loads);
    for (const program of [records, models])
      expect((await program.get('/audit?action=reference.loaded&limit=1000')).items).toHaveLength(version);
    for (const { id } of await listed(models, '/reports')) await models.get(`/reports/${id}?format=docx`);
  }

  /** Every acknowledged batch is there and none in part, every job ends well once, and scores are of one generation. */
  async function expectNothingLost() {
    for (const job of jobs) await service.done(job);
    await expectJobsDone(records);
    await expectOneGenerationEach((await expectJobsDone(models)).filter(({ kind }) => kind === 'train'));
    await expectWholeBatches();
    await expectWholeLoadsAndReports();
    for (const [list, names] of Object.entries(named)) {
      expect((await listed(models, list)).map(({ title, name }) => title ?? name)).toEqual(
        expect.arrayContaining(names),
      );
    }
    const done = `${acknowledged().length} batches, ${new Set(jobs).size} jobs, ${counts.activations} activations, ${named['/reports'].length} reports, ${counts.loads} loads`;
    console.log(`Acknowledged: ${done}. Refused or cut off: ${counts.refusals} requests.`);
  }

  return { during, expectNothingLost, refusals: () => counts.refusals };
}
