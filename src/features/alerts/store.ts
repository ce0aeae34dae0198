// What a scan reads and writes.
import { deserialize, serialize } from 'node:v8';
import { sql } from 'kysely';
import type { AlertCandidate, Kind } from '../../domain/alerts/candidate.ts';
import type { Months } from '../../domain/alerts/history.ts';
import type { KnownAlert } from '../../domain/alerts/states.ts';
import type { Database } from '../../platform/database.ts';
import { compress, decompress } from '../../platform/packed-data.ts';

/** Of alerts and of a scan's memory. 0.2.0 wrote 1. */
const FORMAT = 2;
const ROWS_PER_INSERT = 200;

export interface Memory {
  /** The program's version that was scanned. */
  version: number;
  months: Months;
}

export interface StoredAlert extends KnownAlert {
  digest: string;
  announced: boolean;
}

export interface FoundAlert extends Pick<StoredAlert, 'id' | 'state' | 'digest' | 'announced'> {
  candidate: AlertCandidate;
}

export async function readMemory(db: Database, programId: number): Promise<Memory & { isUpgrade: boolean }> {
  const row = await db.selectFrom('alertScans').select('memory').where('programId', '=', programId).executeTakeFirst();
  const { version = -1, months = [], format = FORMAT } = (row?.memory ?? {}) as Partial<Memory & { format: number }>;
  return { version, months, isUpgrade: format < FORMAT };
}

export async function storeMemory(tx: Database, programId: number, memory: Memory): Promise<void> {
  await tx
    .updateTable('alertScans')
    .set({ memory: JSON.stringify({ format: FORMAT, ...memory }) })
    .where('programId', '=', programId)
    .execute();
}

/** Undefined if there is none, or a later Node.js wrote it. */
export async function readCache(db: Database, programId: number, kind: Kind): Promise<unknown> {
  const row = await db
    .selectFrom('cachedScans')
    .select('bytes')
    .where((cache) => cache.and({ programId, kind }))
    .executeTakeFirst();
  try {
    return row && deserialize(await decompress(row.bytes));
  } catch {
    return undefined;
  }
}

export async function storeCache(db: Database, programId: number, kind: Kind, cache: unknown): Promise<void> {
  await db
    .insertInto('cachedScans')
    .values({ programId, kind, bytes: await compress(serialize(cache)) })
    .onConflict((conflict) => conflict.columns(['programId', 'kind']).doUpdateSet({ bytes: sql`excluded.bytes` }))
    .execute();
}

export function knownAlerts(db: Database, programId: number, kinds: Kind[]): Promise<StoredAlert[]> {
  return db
    .selectFrom('alerts')
    .select(['id', 'state', 'retraction', 'subject', 'lastOn', 'digest', 'announced'])
    .select(['kind', 'evidence', 'covered', 'withdrawn'])
    .select(sql<number>`json_array_length(report -> 'results')`.as('failingResults'))
    .select(sql<number>`coalesce(json_array_length(report -> 'harm' -> 'results'), 0)`.as('harmfulResults'))
    .select(sql<boolean>`format < ${FORMAT}`.as('isInherited'))
    .where('programId', '=', programId)
    .where('kind', 'in', kinds)
    .$narrowType<{ kind: Kind; evidence: string[]; covered: string[] | null; withdrawn: string[] }>()
    .execute();
}

export async function storeAlerts(tx: Database, programId: number, alerts: FoundAlert[]): Promise<void> {
  for (let start = 0; start < alerts.length; start += ROWS_PER_INSERT) {
    const rows = alerts.slice(start, start + ROWS_PER_INSERT).map(({ id, state, digest, announced, candidate }) => ({
      format: FORMAT,
      id,
      programId,
      state,
      digest,
      announced,
      retraction: null,
      withdrawn: '[]',
      kind: candidate.report.kind,
      subject: candidate.subject ?? null,
      raisedOn: candidate.report.raisedOn,
      lastOn: candidate.report.lastOn,
      report: JSON.stringify(candidate.report),
      samples: JSON.stringify(candidate.samples),
      evidence: JSON.stringify(candidate.evidence),
      series: JSON.stringify(candidate.series),
    }));
    const renewed = Object.keys(rows[0]!).map((column) => [column, sql.ref(`excluded.${column}`)]);
    await tx
      .insertInto('alerts')
      .values(rows)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(Object.fromEntries(renewed)))
      .execute();
  }
}

export async function storeRetractions(tx: Database, alerts: KnownAlert[]): Promise<void> {
  if (alerts.length === 0) return;
  const rows = alerts.map(({ id, retraction, withdrawn }) => ({ id, retraction, withdrawn }));
  await sql`
    update alerts set retraction = given.retraction, withdrawn = given.withdrawn
    from json_to_recordset(${JSON.stringify(rows)}) as given(id uuid, retraction text, withdrawn json)
    where alerts.id = given.id`.execute(tx);
}
