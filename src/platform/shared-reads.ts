import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { DatabaseServer } from './database.ts';

type Read<Value> = (key: string) => Promise<Value>;

const MOST_KEPT = 5000;
const LONGEST_WAIT_MS = 1000;

/** Shares one small read among many callers. Each still sees every change acknowledged before it asked. */
export function shareReads<Value>({ writes }: Pick<DatabaseServer, 'writes'>, read: Read<Value>): Read<Value> {
  return writes ? untilWritten(writes, read) : inGroups(read);
}

function untilWritten<Value>(writes: () => number, read: Read<Value>): Read<Value> {
  const kept = new LRUCache<string, { writes: number; value: Value }>({ max: MOST_KEPT });
  return async (key) => {
    const [known, now] = [kept.get(key), writes()];
    if (known?.writes === now) return known.value;
    const value = await read(key);
    kept.set(key, { writes: now, value });
    return value;
  };
}

/** It waits only so long, since a read on a lost connection may take minutes to fail. */
function endOf(read: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_WAIT_MS);
    const end = () => resolve(clearTimeout(timer));
    read.then(end, end);
  });
}

/**
 * Other processes write too, so callers share only a read that begins after they have all asked. One read of a key runs
 * at a time, so the busier the server is, the more callers share the next.
 */
function inGroups<Value>(read: Read<Value>): Read<Value> {
  const waiting = new Map<string, Promise<Value>>();
  const running = new Map<string, Promise<Value>>();
  async function readNext(key: string): Promise<Value> {
    const earlier = running.get(key);
    if (earlier) await endOf(earlier);
    await setImmediate();
    waiting.delete(key);
    const value = read(key).finally(() => running.delete(key));
    running.set(key, value);
    return value;
  }
  return (key) => waiting.get(key) ?? waiting.set(key, readNext(key)).get(key)!;
}
