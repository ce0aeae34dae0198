import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { ADMIN_KEY } from './storage.ts';

/** Tries less often as the wait grows, since each try takes processor time from the work that it waits for. */
export function eventually(check) {
  const start = performance.now();
  const afterPause = async () => {
    const pause = Math.min(200, (performance.now() - start) / 10);
    if (pause >= 1) await setTimeout(pause);
    return check();
  };
  return vi.waitFor(afterPause, { timeout: 90_000, interval: 20 });
}

/** Objects go as JSON, and text and bytes as CSV unless `headers` says otherwise. */
export function clientFor(urlOf, key = ADMIN_KEY) {
  async function send(method, path, body?, headers = {}) {
    const isRaw = typeof body === 'string' || body instanceof Uint8Array;
    const isForm = body instanceof FormData;
    const type = body === undefined || isForm ? {} : { 'content-type': isRaw ? 'text/csv' : 'application/json' };
    const response = await fetch(urlOf() + path, {
      method,
      headers: { ...(key && { authorization: `Bearer ${key}` }), ...type, ...headers },
      body: isRaw || isForm || body === undefined ? body : JSON.stringify(body),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = /json/.test(response.headers.get('content-type') ?? '');
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body: isJson ? JSON.parse(bytes) : String(bytes),
    };
  }

  async function ok(method, path, body?, headers?) {
    const response = await send(method, path, body, headers);
    expect(response.status, JSON.stringify(response.body)).toBeLessThan(300);
    return response.body;
  }

  const ended = (job) =>
    eventually(async () => {
      const found = await ok('GET', `/v1/jobs/${job}`);
      expect(['done', 'failed', 'cancelled']).toContain(found.state);
      return found;
    });

  async function done(job) {
    const { state, result, error } = await ended(job);
    expect(state, JSON.stringify(error)).toBe('done');
    return result;
  }

  function program(name) {
    const base = `/v1/programs/${name}`;
    return {
      name,
      send: (method, path, body?, headers?) => send(method, base + path, body, headers),
      ok: (method, path, body?, headers?) => ok(method, base + path, body, headers),
      get: (path) => ok('GET', base + path),
      post: (samples, query = '') =>
        ok('POST', `${base}/batches${query}`, Array.isArray(samples) ? { samples } : samples),
      sample: (id) => ok('GET', `${base}/samples/${encodeURIComponent(id)}`),
      train: async (request = {}) => (await done((await ok('POST', `${base}/generations`, request)).job)).generation,
      async all(query = '') {
        const items = [];
        for (let cursor = ''; cursor !== null; ) {
          const page = await ok('GET', `${base}/samples?limit=1000&${query}${cursor && `&cursor=${cursor}`}`);
          items.push(...page.items);
          cursor = page.next;
        }
        return items;
      },
    };
  }

  async function newProgram(settings = {}) {
    const made = program(`p${randomUUID().slice(0, 8)}`);
    await made.ok('PUT', '', { autoTrain: false, ...settings });
    return made;
  }

  async function withKey(request) {
    return clientFor(urlOf, (await ok('POST', '/v1/keys', { name: request.role, ...request })).key);
  }

  return { send, ok, ended, done, program, newProgram, withKey };
}
