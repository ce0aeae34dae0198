import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Database } from '../../platform/database.ts';
import { BlockWriter } from './block-writer.ts';
import { insertBlocks } from './repository.ts';

const ROWS_PER_READ = 500;

const requestHashOf = (contentHash: string) => createHash('sha256').update(`${contentHash}[]`).digest('hex');

/** Moves what release 0.2.0 kept as a row for each sample into blocks. Staged batches are left to be cleared away. */
export async function convertEntries(tx: Database): Promise<void> {
  const { rows: batches } = await sql<{
    number: number;
    programId: number;
    samples: number;
    mode: string;
    contentHash: string;
  }>`
    select number, program_id, samples, mode, content_hash from batches where published_version is not null`.execute(
    tx,
  );
  const requestHashes = new Map<string, string>();
  for (const { number, samples, mode, contentHash } of batches) {
    const writer = new BlockWriter(mode);
    for (let from = 0; from < samples; from += ROWS_PER_READ) {
      const { rows } = await sql<{ entry: string }>`
        select entry from sample_entries
        where batch = ${number} and position >= ${from} and position < ${from + ROWS_PER_READ}
        order by position`.execute(tx);
      if (rows.length !== Math.min(ROWS_PER_READ, samples - from))
        throw new Error(`Batch ${number} lacks some of its samples.`);
      await writer.add(rows.map(({ entry }) => JSON.parse(entry)));
    }
    const { blocks, hash } = await writer.finish();
    await insertBlocks(tx, number, blocks);
    await sql`update batches set content_hash = ${hash} where number = ${number}`.execute(tx);
    requestHashes.set(requestHashOf(contentHash), requestHashOf(hash));
  }

  // The hash of a request that had errors can't be made again. Its key stays, so that a retry is refused: stored anew,
  // it would undo the corrections that have come since.
  await sql`
    update idempotency_keys set content_hash = hash.value
    from json_each_text(${JSON.stringify(Object.fromEntries(requestHashes))}) as hash
    where content_hash = hash.key`.execute(tx);
}
