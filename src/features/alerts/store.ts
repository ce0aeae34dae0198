// What a scan reads and writes.
import { sql } from 'kysely';
import type { LoadHistory } from '../../domain/alerts/attention.ts';
import type { Calibration } from '../../domain/alerts/calibration.ts';
import type { AlertCandidate } from '../../domain/alerts/candidate.ts';
import type { KnownAlert } from '../../domain/alerts/matching.ts';
import { RETRACTIONS } from '../../domain/alerts/states.ts';
import type { Database } from '../../platform/database.ts';

const FORMAT = 1;
const ROWS_PER_INSERT = 200;

export interface Memory extends LoadHistory {
  /** The program's version that was scanned. */
  version: number;
  rulesDigest: string;
  calibrations: Calibration[];
}

export interface StoredAlert extends KnownAlert {
  lastOn: string;
  /** How many failing results a `result` alert names. */
  failingResults: number;
  digest: string;
  announced: boolean;
  createdAt: Date;
}

export interface FoundAlert extends Pick<StoredAlert, 'id' | 'state' | 'digest' | 'announced'> {
  candidate: AlertCandidate;
}

export async function readMemory(db: Database, programId: number): Promise<Memory> {
  const row = await db.selectFrom('alertScans').select('memory').where('programId', '=', programId).executeTakeFirst();
  const memory = row?.memory as (Memory & { format: number }) | null | undefined;
  if (memory?.format === FORMAT) return memory;
  return { version: -1, rulesDigest: '', calibrations: [], months: [], loadedAt: 0, announcedAt: [] };
}

export async function storeMemory(tx: Database, programId: number, memory: Memory): Promise<void> {
  await tx
    .updateTable('alertScans')
    .set({ memory: JSON.stringify({ format: FORMAT, ...memory }) })
    .where('programId', '=', programId)
    .execute();
}

export function knownAlerts(db: Database, programId: number): Promise<StoredAlert[]> {
  return db
    .selectFrom('alerts')
    .select(['id', 'kind', 'state', 'retraction', 'evidence', 'lastOn', 'digest', 'announced', 'createdAt'])
    .select(sql<number>`json_array_length(report -> 'results')`.as('failingResults'))
    .where('programId', '=', programId)
    .$narrowType<{ evidence: string[] }>()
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
      kind: candidate.report.kind,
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

export async function storeRetractions(tx: Database, alerts: Pick<KnownAlert, 'id' | 'retraction'>[]): Promise<void> {
  for (const retraction of RETRACTIONS) {
    const ids = alerts.filter((alert) => alert.retraction === retraction).map(({ id }) => id);
    if (ids.length === 0) continue;
    await tx.updateTable('alerts').set({ retraction }).where(sql<boolean>`id = any(${ids}::uuid[])`).execute();
  }
}
