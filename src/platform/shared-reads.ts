import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { DatabaseServer } from './database.ts';

type Read<Value> = (key: string) => Promise<Value>;

const MOST_KEPT = 5000;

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

/** Other processes write too, so callers share only a read that begins after they have all asked. */
function inGroups<Value>(read: Read<Value>): Read<Value> {
  const waiting = new Map<string, Promise<Value>>();
  async function afterThisTurn(key: string): Promise<Value> {
    await setImmediate();
    waiting.delete(key);
    return read(key);
  }
  return (key) => waiting.get(key) ?? waiting.set(key, afterThisTurn(key)).get(key)!;
}
