// Finds the blocks that hold some samples. An index in the database would cost more to write than the batch itself, so
// each thread keeps the hashes of a program's ids, at 4 bytes a sample, and reads only those of new batches.
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { Database } from '../../platform/database.ts';
import { hashOfText } from '../../text/hash.ts';
import type { AsOf } from './entries.ts';
import type { BlockKey } from './read-blocks.ts';

interface Index {
  /** It has every batch that was published up to this version. */
  version: number;
  batches: Set<number>;
  blocks: (BlockKey & { hashes: Int32Array })[];
  size: number;
}

const MOST_BYTES = 2 ** 26;
const BYTES_PER_BLOCK = 200;
const FILTER_MASK = 2 ** 16 - 1;

const indexes = new LRUCache<number, Index>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ size }) => Math.min(MOST_BYTES, size + 1),
});

async function indexOf(db: Database, { id, version, staged }: AsOf): Promise<Index> {
  const index: Index = indexes.get(id) ?? { version: 0, batches: new Set(), blocks: [], size: 0 };
  const { rows: listed } = await sql<{ number: number }>`
    select number from batches
    where program_id = ${id} and published_version > ${index.version} and published_version <= ${version}`.execute(db);
  const fresh = [...listed.map(({ number }) => number), ...(staged ? [staged] : [])];
  const wanted = fresh.filter((number) => !index.batches.has(number));
  const { rows } = await (wanted.length === 0
    ? { rows: [] }
    : sql<{ batch: number; position: number; idHashes: Buffer }>`
        select block.* from unnest(${wanted}::integer[]) as wanted(number),
          lateral (select batch, position, id_hashes from batch_blocks where batch = wanted.number offset 0) as block`.execute(
        db,
      ));

  // Another caller may have added some of them meanwhile.
  for (const { batch, position, idHashes } of rows.filter((row) => !index.batches.has(row.batch))) {
    const hashes = new Int32Array(idHashes.length / 4).map((_, row) => idHashes.readInt32LE(4 * row));
    index.blocks.push({ batch, position, samples: hashes.length, hashes });
    index.size += idHashes.length + BYTES_PER_BLOCK;
  }
  for (const number of wanted) index.batches.add(number);
  // The newest version may be that of the caller's own transaction, which may yet be rolled back.
  index.version = Math.max(index.version, version - 1);
  indexes.set(id, { ...index });
  return index;
}

/** Every block that holds one of these samples, live or not, and rarely one that does not. */
export async function blocksWith(db: Database, program: AsOf, ids: readonly string[]): Promise<BlockKey[]> {
  const wanted = new Set(ids.map((id) => hashOfText(id)));
  // Rules out nearly every other hash more quickly than the set does.
  const filter = new Uint8Array(FILTER_MASK + 1);
  for (const hash of wanted) filter[hash & FILTER_MASK] = 1;
  function holdsAny(hashes: Int32Array): boolean {
    for (let row = 0; row < hashes.length; row++) {
      if (filter[hashes[row]! & FILTER_MASK] === 1 && wanted.has(hashes[row]!)) return true;
    }
    return false;
  }
  const { blocks } = await indexOf(db, program);
  return blocks.filter(({ hashes }) => holdsAny(hashes));
}
