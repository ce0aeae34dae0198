import assert from 'node:assert/strict';
import { median, mediansOf, repeat, secondsOf } from '../harness/measure.mjs';
import { CSV, createProgram } from '../harness/program.mjs';
import { syntheticBatch } from './batches.mjs';

export const BATCH_SAMPLES = 50_000;
export const SMALL = { samples: 20, runs: 5 };
const LAST_DAY = '2023-12-31';
const AS_JOB = { ...CSV, prefer: 'respond-async' };
const PAGES = { runs: 30, seconds: 2 };

/** The median seconds for a page of 100, following the cursors. */
async function timePages(program, query) {
  let cursor = null;
  async function nextPage() {
    const { items, next } = await program.get(`/samples?limit=100&${query}${cursor ? `&cursor=${cursor}` : ''}`);
    assert.equal(items.length, 100);
    cursor = next;
  }
  return median(await repeat(PAGES, () => secondsOf(nextPage)));
}

/** A batch of the newest samples until the summary has it, and then its scan. The first also starts threads. */
async function timeSmallBatches(service, program, firstNumber) {
  const runs = await repeat({ runs: 1 + SMALL.runs }, async (run) => {
    const batch = syntheticBatch(SMALL.samples, firstNumber + run, LAST_DAY);
    const stored = await secondsOf(() => program.upload(batch).then(() => program.get('/summary')));
    const { job } = await program.post('/alerts/scan');
    await service.follow(job);
    // By the job's own times, which leave out the wait for a worker.
    const { startedAt, finishedAt } = await service.call('GET', `/v1/jobs/${job}`);
    return { stored, scanned: (Date.parse(finishedAt) - Date.parse(startedAt)) / 1000 };
  });
  return mediansOf(runs.slice(1));
}

/** Fills a new program through the worker, trains it, and reads it through the API. */
export async function timeProgram(service, worker, samples) {
  const program = await createProgram(service);
  const counts = { samples: 0, results: 0, failing: 0 };
  const batches = [];
  while (counts.samples < samples) {
    const batch = syntheticBatch(Math.min(BATCH_SAMPLES, samples - counts.samples), batches.length + 1);
    const post = async () => service.follow((await program.postFile('/batches', { ...batch, headers: AS_JOB })).job);
    batches.push(await secondsOf(post));
    for (const name of Object.keys(counts)) counts[name] += batch.counts[name];
  }
  const training = await secondsOf(async () => service.follow((await program.post('/generations', {})).job));
  await program.settle();
  const firstRead = await secondsOf(() => program.expectCounts(counts));
  return {
    samples,
    batches,
    training,
    firstRead,
    byDate: await timePages(program, 'sort=sampledOn'),
    byRisk: await timePages(program, 'sort=-risk'),
    summary: median(await repeat(PAGES, () => secondsOf(() => program.get('/summary')))),
    small: await timeSmallBatches(service, program, batches.length + 1),
    peaks: { worker: worker.peakMemory(), api: service.peakMemory() },
  };
}
