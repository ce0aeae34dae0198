import { sql } from 'kysely';
import { inPieces } from '../../core/batches/entries.ts';
import type { ChartPoint, Report } from '../../domain/alerts/candidate.ts';
import { messageOf } from '../../domain/alerts/message.ts';
import type { State } from '../../domain/alerts/states.ts';
import { say } from '../../messages/index.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import { notFound } from '../../platform/problem.ts';
import type { Alert, AlertsQuery } from './schemas.ts';

export const LISTED_SAMPLE_IDS = 50;

const shownState = sql<State>`case when retraction is null then state else 'retracted' end`;

const alertsOf = (db: Database, programId: number) => db.selectFrom('alerts').where('programId', '=', programId);

/** It changes whenever any of the program's alerts does. */
export async function revisionOf(db: Database, programId: number): Promise<number> {
  const scan = await db
    .selectFrom('alertScans')
    .select('revision')
    .where('programId', '=', programId)
    .executeTakeFirst();
  return scan?.revision ?? 0;
}

/** Every change to a program's alerts calls this first. The row lock makes them happen one at a time. */
export async function raiseRevision(tx: Database, programId: number): Promise<void> {
  await tx
    .insertInto('alertScans')
    .values({ programId, revision: 1 })
    .onConflict((conflict) => conflict.column('programId').doUpdateSet({ revision: sql`alert_scans.revision + 1` }))
    .execute();
}

/** Newest first. */
export async function listAlertIds(db: Database, programId: number, { state, kind, from, to }: AlertsQuery) {
  const chosen = (lists: string[]) => lists.flatMap((list) => list.split(','));
  let query = alertsOf(db, programId).select('id').orderBy('raisedOn', 'desc').orderBy('id');
  query = state ? query.where(shownState, 'in', chosen(state) as State[]) : query.where('retraction', 'is', null);
  if (kind) query = query.where('kind', 'in', chosen(kind) as Alert['kind'][]);
  if (from) query = query.where('raisedOn', '>=', from);
  if (to) query = query.where('raisedOn', '<=', to);
  return (await query.execute()).map(({ id }) => id);
}

/** As the API shows them, newest first if `ids` are. */
export async function readAlerts(db: Database, programId: number, ids: string[]): Promise<Alert[]> {
  const alerts: Alert[] = [];
  for (const piece of inPieces(ids)) {
    const rows = await alertsOf(db, programId)
      .select(['id', shownState.as('state'), 'retraction', 'handledBy', 'handledAt', 'reason', 'createdAt'])
      .select(['report', 'evidence'])
      .$narrowType<{ report: Report; evidence: string[] }>()
      .where(sql<boolean>`id = any(${piece}::uuid[])`)
      .orderBy('raisedOn', 'desc')
      .orderBy('id')
      .execute();
    for (const { id, state, report, evidence, ...handling } of rows) {
      const sampleIds = evidence.slice(-LISTED_SAMPLE_IDS);
      alerts.push({ id, state, message: messageOf(report, evidence), ...report, sampleIds, ...handling });
    }
  }
  return alerts;
}

const noSuchAlert = (id: string) => notFound(say('no-alert', { id }));

export async function requireAlert(db: Database, programId: number, id: string): Promise<Alert> {
  const [alert] = await readAlerts(db, programId, [id]);
  if (!alert) throw noSuchAlert(id);
  return alert;
}

export async function readAlertPart<Part extends 'samples' | 'series'>(
  db: Database,
  programId: number,
  id: string,
  part: Part,
) {
  const row = await alertsOf(db, programId).select(sql.ref(part).as('part')).where('id', '=', id).executeTakeFirst();
  if (!row) throw noSuchAlert(id);
  return row.part as { samples: string[]; series: ChartPoint[] }[Part];
}

export async function markHandled(
  tx: Database,
  id: string,
  handling: { state: 'acknowledged' | 'closed'; handledBy: string; reason: string | null },
): Promise<void> {
  await tx
    .updateTable('alerts')
    .set({ ...handling, handledAt: secondsFromNow() })
    .where('id', '=', id)
    .execute();
}
