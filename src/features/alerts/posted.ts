import { inPieces, liveBatches, statementsOf } from '../../core/batches/entries.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { Arrival, Override } from '../../domain/alerts/history.ts';
import type { Database } from '../../platform/database.ts';

export async function storeOverride(tx: Database, { id, version }: Program, isHistory: boolean): Promise<void> {
  await tx.insertInto('historyOverrides').values({ programId: id, version, isHistory }).execute();
}

/** Those of `ids` that were posted after the version `since`, each with its latest batch's `history`. */
export async function postedAmong(db: Database, program: Program, since: number, arrival: Arrival, ids: string[]) {
  const posted = new Map<string, Override>();
  const overrides = await db
    .selectFrom('historyOverrides')
    .select(['version', 'isHistory'])
    .where('programId', '=', program.id)
    .where('version', '>', since)
    .execute();
  // In a long import, posted and stored samples are history alike, so thousands of them need not be looked up.
  if (arrival.isLong && overrides.length === 0 && arrival.upgradeRecentFrom === null) return posted;

  const byVersion = new Map(overrides.map(({ version, isHistory }) => [version, isHistory]));
  const batches = await liveBatches(db, program, since);
  const byBatch = new Map(batches.map(({ id, publishedVersion }) => [id, byVersion.get(publishedVersion) ?? null]));
  for (const piece of inPieces(batches.length > 0 ? [...new Set(ids)] : [])) {
    for (const [id, statements] of await statementsOf(db, program, piece)) {
      const override = byBatch.get(statements.at(-1)!.batch);
      if (override !== undefined) posted.set(id, override);
    }
  }
  return posted;
}
