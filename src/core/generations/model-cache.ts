import { LRUCache } from 'lru-cache';
import type { Database } from '../../platform/database.ts';
import type { OnnxSession } from '../../platform/onnx-runtime.ts';
import type { Program } from '../programs/repository.ts';
import { noGeneration } from './repository.ts';

const MOST_MODELS = 16;
const MOST_SAMPLES = 1_000_000;

/**
 * Keeps what `load` makes of a program's active generation and rules. `samples` is how many it holds in memory.
 * Each thread has its own cache and serves one database, so a program's id is key enough.
 */
export function cacheActiveModel<Loaded extends { session: OnnxSession | null; samples?: number }>(
  load: (db: Database, program: Program, generation: number) => Promise<Loaded>,
) {
  const cache = new LRUCache<number, Loaded & { generation: number; rulesVersion: number }>({
    max: MOST_MODELS,
    maxSize: MOST_SAMPLES,
    sizeCalculation: ({ samples = 0 }) => Math.min(MOST_SAMPLES, samples + 1),
    dispose: ({ session }) => void session?.release(),
  });
  return async (db: Database, program: Program) => {
    const { id, rulesVersion, generation } = program;
    if (generation === null) throw noGeneration();
    const kept = cache.get(id);
    if (kept?.generation === generation && kept.rulesVersion === rulesVersion) return kept;
    const loaded = { ...(await load(db, program, generation)), generation, rulesVersion };
    cache.set(id, loaded);
    return loaded;
  };
}
