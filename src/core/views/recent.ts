// What a thread keeps from task to task. Small batches and the pieces of an export follow each other closely, and
// rules remember the names that they have merged.
import { LRUCache } from 'lru-cache';
import type { Database } from '../../platform/database.ts';
import { readModel } from '../generations/repository.ts';
import { type Program, readRules } from '../programs/repository.ts';

function keepingRecent<Value extends object>(
  keyOf: (program: Program) => string,
  read: (db: Database, program: Program) => Promise<Value>,
) {
  const kept = new LRUCache<string, Value>({ max: 4, ttl: 60_000, ttlAutopurge: true });
  return async (db: Database, program: Program) => {
    const value = kept.get(keyOf(program)) ?? (await read(db, program));
    kept.set(keyOf(program), value);
    return value;
  };
}

/** For judging stored samples. The settings for reading files may be out of date. */
export const recentRules = keepingRecent(({ id, rulesVersion }) => `${id} ${rulesVersion}`, readRules);

/** Of a program that has a generation. */
export const recentModel = keepingRecent(
  ({ id, rulesVersion, generation }) => `${id} ${rulesVersion} ${generation}`,
  async (db, program) => readModel(db, program.id, program.generation!, await recentRules(db, program)),
);
