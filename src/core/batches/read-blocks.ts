import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Database } from '../../platform/database.ts';
import { BlockReader } from './block.ts';

export interface BlockKey {
  batch: number;
  position: number;
  samples: number;
}

/** Few enough that neither the embedded database nor this thread is busy for long. */
const SAMPLES_PER_STATEMENT = 4000;

/** A block never changes. The size is that of its JSON, which takes about three times as much in memory. */
const recent = new LRUCache<string, BlockReader>({ maxSize: 2 ** 25, sizeCalculation: ({ size }) => size });

function* inStatements(keys: readonly BlockKey[]): Generator<BlockKey[]> {
  let [start, samples] = [0, 0];
  for (const [index, key] of keys.entries()) {
    samples += key.samples;
    if (samples < SAMPLES_PER_STATEMENT && index < keys.length - 1) continue;
    yield keys.slice(start, index + 1);
    [start, samples] = [index + 1, 0];
  }
}

/** In the order of the keys. */
export async function* readBlocks(db: Database, keys: readonly BlockKey[]): AsyncGenerator<BlockReader> {
  for (const piece of inStatements(keys)) {
    // `offset 0` keeps the lookup on its index. The embedded database has no statistics to plan with.
    const { rows } = await sql<{ bytes: Buffer }>`
      select bytes
      from unnest(${piece.map(({ batch }) => batch)}::integer[], ${piece.map(({ position }) => position)}::integer[])
          with ordinality as wanted(batch, position),
        lateral (select bytes from batch_blocks where batch = wanted.batch and position = wanted.position offset 0) as block
      order by ordinality`.execute(db);
    for (const { bytes } of rows) yield new BlockReader(bytes);
  }
}

/** For looking samples up, which comes back to the same blocks. In any order. */
export async function* recentBlocks(db: Database, programId: number, keys: readonly BlockKey[]) {
  const nameOf = ({ batch, position }: BlockKey) => `${programId} ${batch} ${position}`;
  const missing: BlockKey[] = [];
  for (const key of keys) {
    const block = recent.get(nameOf(key));
    if (block) yield { key, block };
    else missing.push(key);
  }
  let index = 0;
  for await (const block of readBlocks(db, missing)) {
    const key = missing[index++]!;
    recent.set(nameOf(key), block);
    yield { key, block };
  }
}
