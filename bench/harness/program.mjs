import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';

export const CSV = { 'content-type': 'text/csv' };

/** A new program under a name of its own. It trains only when asked, so that no step overlaps another. */
export async function createProgram(service) {
  const name = `bench-${randomBytes(6).toString('hex')}`;
  const base = `/v1/programs/${name}`;
  await service.call('PUT', base, { autoTrain: false });
  const get = (path) => service.call('GET', base + path);
  const postFile = async (path, { bytes, headers = CSV }) =>
    JSON.parse((await service.send('POST', base + path, bytes, headers)).bytes);

  /** Ends when the scores of the generation that the request starts can be read, and gives its number. */
  async function nextGeneration(path, body) {
    const { job } = await service.call('POST', base + path, body);
    const { generation } = await service.follow(job);
    const { items } = await get('/samples?sort=-risk&limit=1');
    assert.equal(items[0].generation, generation, 'The new generation does not score the samples.');
    return generation;
  }

  return {
    name,
    get,
    post: (path, body) => service.call('POST', base + path, body),
    postFile,
    download: (path, headers) => service.send('GET', base + path, undefined, headers),
    upload: (file) => postFile('/batches', file),
    train: (request = {}) => nextGeneration('/generations', request),
    async activate(generation) {
      await service.call('POST', `${base}/generations/${generation}/activate`, { reason: 'A benchmark.' });
      assert.equal((await get('/summary')).generation, generation);
    },
    correct: (change) => nextGeneration('/corrections', { reason: 'A benchmark.', changes: [change] }),
    /** Ends when none of its jobs waits or runs. */
    async settle() {
      while ((await get('/jobs')).items.some(({ state }) => state === 'queued' || state === 'running'))
        await setTimeout(100);
    },
    async expectCounts(counts) {
      const { samples, results, failing } = await get('/summary');
      assert.deepEqual({ samples, results, failing }, counts);
    },
  };
}
