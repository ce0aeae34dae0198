import { sql } from 'kysely';
import type { AttributeType } from '../../domain/records.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import type { Program } from '../programs/repository.ts';
import type { Block } from './block.ts';

export interface NewBatch {
  programId: number;
  mode: 'merge' | 'replace';
  contentHash: string;
  filename?: string;
  samples: number;
  results: number;
  attributeTypes: Record<string, AttributeType>;
  createdBy: string;
  rejectedRows?: number;
  rejectedFile?: string;
}

export interface StagedBatch {
  number: number;
  id: string;
}

const IDEMPOTENCY_KEY_DAYS = 30;
/** Few enough that the embedded database is soon free for other callers. */
const BYTES_PER_STATEMENT = 2 ** 19;

export async function insertBlocks(
  db: Database,
  batch: number,
  blocks: Block[],
  afterEach?: (written: number) => Promise<void>,
) {
  for (let [start, end] = [0, 0]; start < blocks.length; start = end) {
    for (let size = 0; end < blocks.length && size < BYTES_PER_STATEMENT; end++) size += blocks[end]!.bytes.length;
    const rows = blocks.slice(start, end).map((block, offset) => ({ ...block, batch, position: start + offset }));
    await db.insertInto('batchBlocks').values(rows).execute();
    await afterEach?.(end);
  }
}

/** Writes a batch that nobody can see yet, in short statements. */
export async function stageBatch(db: Database, batch: NewBatch, blocks: Block[], onProgress: (share: number) => void) {
  const staged = await db
    .insertInto('batches')
    .values({ ...batch, attributeTypes: JSON.stringify(batch.attributeTypes) })
    .returning(['number', 'id'])
    .executeTakeFirstOrThrow();
  await insertBlocks(db, staged.number, blocks, async (written) => {
    if (written < blocks.length) {
      await sql`update batches set touched_at = clock_timestamp() where number = ${staged.number}`.execute(db);
    }
    onProgress(written / blocks.length);
  });
  return staged;
}

export async function publishBatch(
  tx: Database,
  { version }: Program,
  { number }: StagedBatch,
  counts: { added: number; revised: number },
) {
  await tx
    .updateTable('batches')
    .set({ publishedVersion: version, added: counts.added, revised: counts.revised })
    .where('number', '=', number)
    .returning('number')
    .executeTakeFirstOrThrow(() => new Error('The batch was staged for so long that it has been cleared away'));
}

/** Clears away staged batches that nobody has written to for `idleSeconds`. */
export async function clearAbandonedBatches(db: Database, idleSeconds: number): Promise<void> {
  await db
    .deleteFrom('batches')
    .where('publishedVersion', 'is', null)
    .where('touchedAt', '<', secondsFromNow(-idleSeconds))
    .execute();
}

function published(db: Database, programId: number) {
  return db.selectFrom('batches').where('programId', '=', programId).where('publishedVersion', 'is not', null);
}

/** The newest live batch with this content, and whether it is the newest of all. */
export async function findSameContent(db: Database, programId: number, contentHash: string) {
  const newest = published(db, programId)
    .select('id')
    .where('withdrawnVersion', 'is', null)
    .orderBy('publishedVersion', 'desc')
    .limit(1);
  const same = await newest.where('contentHash', '=', contentHash).executeTakeFirst();
  return same && { id: same.id, isNewest: same.id === (await newest.executeTakeFirst())?.id };
}

function shownBatches(db: Database, programId: number) {
  return published(db, programId)
    .select(['id', 'publishedVersion as number', 'mode', 'filename', 'samples', 'results', 'added', 'revised'])
    .select(['createdBy', 'createdAt', 'withdrawnAt', 'rejectedRows', 'rejectedFile'])
    .select(sql<'live' | 'withdrawn'>`case when withdrawn_version is null then 'live' else 'withdrawn' end`.as('state'))
    .$narrowType<{ number: number }>();
}

export function findBatch(db: Database, programId: number, id: string) {
  return shownBatches(db, programId).where('id', '=', id).executeTakeFirst();
}

export function listBatches(db: Database, programId: number, { before, count }: { before: number; count: number }) {
  return shownBatches(db, programId)
    .where('publishedVersion', '<', before)
    .orderBy('publishedVersion', 'desc')
    .limit(count)
    .execute();
}

export async function markWithdrawn(tx: Database, { version }: Program, id: string): Promise<void> {
  await tx
    .updateTable('batches')
    .set({ withdrawnVersion: version, withdrawnAt: secondsFromNow() })
    .where('id', '=', id)
    .execute();
}

/** A withdrawn batch is as if it had never come, and so is the key that it came with. */
export function findAnswer(db: Database, programId: number, key: string) {
  return db
    .selectFrom('idempotencyKeys')
    .select(['contentHash', 'answer'])
    .where((row) => row.and({ programId, key }))
    .where(
      sql<boolean>`not exists (select from batches where id = (answer->>'id')::uuid and withdrawn_version is not null)`,
    )
    .executeTakeFirst();
}

export async function keepAnswer(
  tx: Database,
  row: { programId: number; key: string; contentHash: string; answer: object },
) {
  await tx.deleteFrom('idempotencyKeys').where('programId', '=', row.programId).where('key', '=', row.key).execute();
  await tx
    .insertInto('idempotencyKeys')
    .values({ ...row, answer: JSON.stringify(row.answer) })
    .execute();
}

export async function dropOldIdempotencyKeys(db: Database): Promise<void> {
  const oldest = secondsFromNow(-IDEMPOTENCY_KEY_DAYS * 86_400);
  await db.deleteFrom('idempotencyKeys').where('createdAt', '<', oldest).execute();
}
