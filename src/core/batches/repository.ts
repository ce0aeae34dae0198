import { sql } from 'kysely';
import type { AttributeType } from '../../domain/records.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import type { Program } from '../programs/repository.ts';
import { inPieces, ROWS_PER_STATEMENT } from './entries.ts';

export interface NewBatch {
  programId: number;
  mode: 'merge' | 'replace';
  contentHash: string;
  filename?: string;
  results: number;
  attributeTypes: Record<string, AttributeType>;
  createdBy: string;
}

/** An entry, as the JSON that is stored. */
export interface Line {
  id: string;
  json: string;
}

export interface StagedBatch {
  number: number;
  id: string;
}

/** No version is 0, so this marks a staged batch that is being cleared away. */
const ABANDONED = 0;
const IDEMPOTENCY_KEY_DAYS = 30;

/** Writes a batch that nobody can see yet, in short statements. */
export async function stageBatch(db: Database, batch: NewBatch, lines: Line[], onProgress: (share: number) => void) {
  const staged = await db
    .insertInto('batches')
    .values({ ...batch, samples: lines.length, attributeTypes: JSON.stringify(batch.attributeTypes) })
    .returning(['number', 'id'])
    .executeTakeFirstOrThrow();
  let written = 0;
  for (const piece of inPieces(lines)) {
    // JSON holds no line break, and joined it needs none of the escaping that an array would.
    await sql`
      with touched as (update batches set touched_at = clock_timestamp() where number = ${staged.number})
      insert into sample_entries (batch, position, program_id, sample_id, entry)
      select ${staged.number}, ${written} + ordinality - 1, ${batch.programId}, id, entry
      from unnest(${piece.map(({ id }) => id)}::text[], string_to_array(${piece.map(({ json }) => json).join('\n')}, chr(10)))
        with ordinality as line(id, entry)`.execute(db);
    written += piece.length;
    onProgress(written / lines.length);
  }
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
    .where('withdrawnVersion', 'is', null)
    .returning('number')
    .executeTakeFirstOrThrow(() => new Error('The batch was staged for so long that it has been cleared away'));
}

/** Clears away staged batches that nobody has written to for `idleSeconds`. */
export async function clearAbandonedBatches(db: Database, idleSeconds: number): Promise<void> {
  const abandoned = await db
    .updateTable('batches')
    .set({ withdrawnVersion: ABANDONED })
    .where('publishedVersion', 'is', null)
    .where('touchedAt', '<', secondsFromNow(-idleSeconds))
    .returning(['number', 'samples'])
    .execute();
  for (const { number, samples } of abandoned) {
    for (let upTo = 0; upTo < samples; ) {
      upTo += ROWS_PER_STATEMENT;
      await db.deleteFrom('sampleEntries').where('batch', '=', number).where('position', '<', upTo).execute();
    }
    await db.deleteFrom('batches').where('number', '=', number).execute();
  }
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
    .select(['createdBy', 'createdAt', 'withdrawnAt'])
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
