import { sql } from 'kysely';
import { inPieces } from '../../core/batches/entries.ts';
import type { ChartPoint, Report } from '../../domain/alerts/candidate.ts';
import { ALERT_KINDS } from '../../domain/alerts/kinds/index.ts';
import type { KeptState, State } from '../../domain/alerts/states.ts';
import { recognised, say } from '../../messages/index.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import { notFound } from '../../platform/problem.ts';
import type { Alert, AlertsQuery } from './schemas.ts';
import type { Topics } from './topics.ts';

export const LISTED_SAMPLE_IDS = 50;
export const HANDLED = ['acknowledged', 'closed', 'reopened'] as const;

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
export async function listAlertIds(
  db: Database,
  programId: number,
  { state, kind, from, to }: AlertsQuery,
  isWanted?: (alert: Topics) => boolean,
) {
  const chosen = (lists: string[]) => lists.flatMap((list) => list.split(','));
  let query = alertsOf(db, programId).select('id').orderBy('raisedOn', 'desc').orderBy('id');
  query = state ? query.where(shownState, 'in', chosen(state) as State[]) : query.where('retraction', 'is', null);
  if (kind) query = query.where('kind', 'in', chosen(kind) as Alert['kind'][]);
  if (from) query = query.where('raisedOn', '>=', from);
  if (to) query = query.where('raisedOn', '<=', to);
  if (!isWanted) return (await query.execute()).map(({ id }) => id);
  const alerts = await query
    .select(sql<Topics['evidence']>`evidence`.as('evidence'))
    .select(sql<Topics['segment']>`report -> 'segment'`.as('segment'))
    .select(sql<Topics['results']>`report -> 'results'`.as('results'))
    .execute();
  return alerts.filter(isWanted).map(({ id }) => id);
}

/** As the API shows them, newest first if `ids` are. */
export async function readAlerts(db: Database, programId: number, ids: string[]): Promise<Alert[]> {
  const alerts: Alert[] = [];
  for (const piece of inPieces(ids)) {
    const rows = await alertsOf(db, programId)
      .select(['id', shownState.as('state'), 'retraction', 'handledBy', 'handledAt', 'reason', 'createdAt'])
      .select(['report', 'evidence', 'withdrawn'])
      .$narrowType<{ report: Report; evidence: string[]; withdrawn: string[] }>()
      .where(sql<boolean>`id = any(${piece}::uuid[])`)
      .orderBy('raisedOn', 'desc')
      .orderBy('id')
      .execute();
    for (const { id, state, report, evidence, withdrawn, ...handling } of rows) {
      const gone = new Set(withdrawn);
      const sampleIds = evidence.filter((sample) => !gone.has(sample)).slice(-LISTED_SAMPLE_IDS);
      const message = ALERT_KINDS[report.kind].message(report, evidence);
      alerts.push({ id, state, message, ...report, sampleIds, ...handling });
    }
  }
  return alerts;
}

const noSuchAlert = (id: string) => notFound(say('no-alert', { id }));

export async function requireAlerts(db: Database, programId: number, ids: string[]): Promise<Alert[]> {
  const alerts = await readAlerts(db, programId, ids);
  const found = new Set(alerts.map(({ id }) => id));
  const missing = ids.find((id) => !found.has(id.toLowerCase()));
  if (missing) throw noSuchAlert(missing);
  return alerts;
}

/** Those of `ids` that people were told of. */
export async function announcedAmong(db: Database, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('alerts')
    .select('id')
    .where(sql<boolean>`announced and id = any(${ids}::uuid[])`)
    .execute();
  return rows.map(({ id }) => id);
}

/** Who did what to an alert, oldest first. */
export async function readHandlings(db: Database, id: string) {
  const events = await db
    .selectFrom('audit')
    .select(['action', 'actor as by', 'at', 'reason'])
    .where('subject', '=', id)
    .where(sql<boolean>`action like 'alert.%'`)
    .orderBy('number')
    .execute();
  return events.map(({ action, reason, ...event }) => ({
    ...event,
    action: action.slice('alert.'.length) as (typeof HANDLED)[number],
    reason: reason && recognised(reason),
  }));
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
  ids: string[],
  handling: { state: KeptState; handledBy: string; reason: string | null },
): Promise<void> {
  await tx
    .updateTable('alerts')
    .set({ ...handling, handledAt: secondsFromNow() })
    .$if(handling.state === 'closed', (update) => update.set({ covered: sql`evidence` }))
    .$if(handling.state === 'open', (update) => update.set({ announced: true }))
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .execute();
}
