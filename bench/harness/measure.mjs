import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

const PROBE_PAUSE_MS = 20;
const MAX_PROBES = 20_000;

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { seconds: (performance.now() - start) / 1000, result };
}

export async function secondsOf(work) {
  return (await timed(work)).seconds;
}

function statusBytes(pid, field) {
  const status = `/proc/${pid}/status`;
  return existsSync(status)
    ? 1024 * new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(status, 'utf8'))?.[1]
    : undefined;
}

/** A process's resident bytes, threads included, at their peak and now. Undefined except on Linux. */
export const peakMemory = (pid = 'self') => statusBytes(pid, 'VmHWM');
export const memoryNow = (pid) => statusBytes(pid, 'VmRSS');

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function mediansOf(records) {
  return Object.fromEntries(Object.keys(records[0]).map((key) => [key, median(records.map((record) => record[key]))]));
}

/** Runs `work` once, and again until it has run `runs` times or `seconds` have passed. */
export async function repeat({ runs, seconds = Infinity }, work) {
  const deadline = performance.now() + 1000 * seconds;
  const results = [];
  do results.push(await work(results.length));
  while (results.length < runs && performance.now() < deadline);
  return results;
}

/** Calls per second, from `callers` concurrent loops that stop after `runs` calls in all, or after `seconds`. */
export async function throughput({ callers, runs, seconds }, call) {
  const caller = () => repeat({ runs: runs / callers, seconds }, call);
  const all = await timed(() => Promise.all(Array.from({ length: callers }, caller)));
  return all.result.flat().length / all.seconds;
}

/** Times `work`, and meanwhile each of `probes` in turn. `waits` has the seconds of every probe. */
export async function probeDuring(work, probes) {
  const waits = [];
  let working = true;
  async function probe() {
    while (working && waits.length < MAX_PROBES) {
      waits.push(await secondsOf(probes[waits.length % probes.length]));
      await setTimeout(PROBE_PAUSE_MS);
    }
  }
  const worked = timed(work).finally(() => {
    working = false;
  });
  const [outcome] = await Promise.all([worked, probe()]);
  return { ...outcome, waits };
}
