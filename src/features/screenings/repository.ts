import { sql } from 'kysely';
import type { Database } from '../../platform/database.ts';

/** Those of `ids` that any screening calls suspect. */
export async function suspectSamples(db: Database, programId: number, ids: string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom('screenings')
    .select('sampleId')
    .where((screening) => screening.and({ programId, suspect: true }))
    .where('sampleId', '=', sql<string>`any(${ids}::text[])`)
    .execute();
  return new Set(rows.map((row) => row.sampleId));
}
