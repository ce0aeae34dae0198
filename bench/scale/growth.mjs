import assert from 'node:assert/strict';
import { median, repeat, secondsOf } from '../harness/measure.mjs';
import { CSV, createProgram } from '../harness/program.mjs';
import { syntheticBatch } from './batches.mjs';

export const BATCH_SAMPLES = 50_000;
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
    peaks: { worker: worker.peakMemory(), api: service.peakMemory() },
  };
}
