import { sql } from 'kysely';
import type { Actor, AuditEvent } from '../../core/audit.ts';
import { record } from '../../core/audit.ts';
import type { AlertEvidence, CaseContents } from '../../domain/cases/scope.ts';
import type { ActionCode } from '../../domain/cases/terms.ts';
import { today } from '../../domain/dates.ts';
import { recognised, say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { notFound } from '../../platform/problem.ts';
import { foldText } from '../../text/fold.ts';

export interface CaseFilters {
  state?: 'open' | 'closed';
  owner?: string;
  overdue?: boolean;
  firm?: string;
  alert?: string;
  /** The first and last day of opening, in UTC. */
  from?: string;
  to?: string;
}

export type StoredCase = Awaited<ReturnType<typeof requireCase>>;

const isOverdue = () => sql<boolean>`(state = 'open' and due < ${today()}) is true`;
const openedOn = sql<string>`to_char(created_at at time zone 'UTC', 'YYYY-MM-DD')`;

function casesOf(db: Database, programId: number) {
  return db
    .selectFrom('cases')
    .select(['id', 'programId', 'number', 'state', 'title', 'owner', 'due', 'firm', 'lot', 'reference'])
    .select(['outcome', 'conclusion', 'createdBy', 'createdAt', 'closedBy', 'closedAt', 'reopenedAt'])
    .select([
      isOverdue().as('overdue'),
      sql<number>`(select count(*)::integer from case_alerts where case_id = cases.id)`.as('alertCount'),
      sql<ActionCode[]>`array(select distinct code from case_actions where case_id = cases.id order by 1)`.as(
        'actionCodes',
      ),
    ])
    .where('programId', '=', programId);
}

/** Newest first. `firmKey` gives one key to a firm's spellings, such as `rules.attributes.valueKey` for its aliases. */
export async function listCases(db: Database, programId: number, filters: CaseFilters = {}, firmKey = foldText) {
  const { state, owner, overdue, firm, alert, from, to } = filters;
  let query = casesOf(db, programId).orderBy('number', 'desc');
  if (state) query = query.where('state', '=', state);
  if (overdue !== undefined) query = query.where(sql<boolean>`(${isOverdue()}) = ${overdue}`);
  if (alert) query = query.where('id', 'in', db.selectFrom('caseAlerts').select('caseId').where('alertId', '=', alert));
  if (from) query = query.where(openedOn, '>=', from);
  if (to) query = query.where(openedOn, '<=', to);
  return (await query.execute()).filter(
    (found) =>
      (owner === undefined || isOwnedBy(found, owner)) &&
      (firm === undefined || firmKey(found.firm ?? '') === firmKey(firm)),
  );
}

/** The ids of the cases that hold any of these alerts. */
export async function casesHolding(db: Database, alertIds: string[]): Promise<Set<string>> {
  const isWanted = sql<boolean>`alert_id = any(${alertIds}::uuid[])`;
  return new Set(
    (await db.selectFrom('caseAlerts').select('caseId').where(isWanted).execute()).map(({ caseId }) => caseId),
  );
}

/** An owner's name is typed, so its capitals and spaces may differ from the caller's. */
export const isOwnedBy = ({ owner }: { owner: string | null }, name: string) =>
  foldText(owner ?? '') === foldText(name);

export async function requireCase(db: Database, programId: number, id: string) {
  const found = await casesOf(db, programId).where('id', '=', id).executeTakeFirst();
  if (!found) throw notFound(say('no-case', { id }));
  return found;
}

/** Retracted alerts are evidence of nothing. */
export function liveAlerts(db: Database, programId: number) {
  return db
    .selectFrom('alerts')
    .select([
      'alerts.id',
      sql<AlertEvidence['evidence']>`evidence`.as('evidence'),
      sql<AlertEvidence['food']>`report -> 'food'`.as('food'),
      sql<AlertEvidence['analyte']>`report -> 'segment' ->> 'analyte'`.as('analyte'),
    ])
    .where('programId', '=', programId)
    .where('retraction', 'is', null);
}

export async function alertIdsOf(db: Database, caseId: string): Promise<string[]> {
  const links = await db
    .selectFrom('caseAlerts')
    .innerJoin('alerts', 'alerts.id', 'alertId')
    .select('alertId')
    .where('caseId', '=', caseId)
    .orderBy('raisedOn', 'desc')
    .execute();
  return links.map(({ alertId }) => alertId);
}

/** In the order of `cases`, which are of one program. */
export async function contentsOf(db: Database, programId: number, cases: Pick<StoredCase, 'id' | 'firm' | 'lot'>[]) {
  const contents = new Map<string, CaseContents>(
    cases.map(({ id, firm, lot }) => [id, { firm, lot, alerts: [], samples: [] }]),
  );
  const isWanted = sql<boolean>`case_id = any(${[...contents.keys()]}::uuid[])`;
  const alerts = liveAlerts(db, programId).innerJoin('caseAlerts', 'alertId', 'alerts.id').select('caseId');
  for (const alert of await alerts.where(isWanted).execute()) contents.get(alert.caseId)!.alerts.push(alert);
  const samples = db.selectFrom('caseSamples').select(['caseId', 'sampleId as id', 'followUp']).orderBy('sampleId');
  for (const sample of await samples.where(isWanted).execute()) contents.get(sample.caseId)!.samples.push(sample);
  return [...contents.values()];
}

export function notesOf(db: Database, caseId: string) {
  return db.selectFrom('caseNotes').selectAll().where('caseId', '=', caseId).orderBy('createdAt').execute();
}

export function actionsOf(db: Database, caseId: string) {
  const actions = db.selectFrom('caseActions').selectAll().where('caseId', '=', caseId);
  return actions.orderBy('takenOn').orderBy('createdAt').$narrowType<{ code: ActionCode }>().execute();
}

export async function historyOf(db: Database, caseId: string) {
  const events = await db
    .selectFrom('audit')
    .select(['at', 'actor', 'action', 'reason', 'details'])
    .where(sql<boolean>`action like 'case.%' and subject = ${caseId}`)
    .orderBy('number')
    .$narrowType<{ details: object }>()
    .execute();
  return events.map((event) => ({ ...event, reason: event.reason && recognised(event.reason) }));
}

/** Each event names the case, so that the audit trail can be read without it. */
export function audit(
  tx: Database,
  { id, programId, title }: Pick<StoredCase, 'id' | 'programId' | 'title'>,
  actor: Actor,
  { action, reason, details }: Pick<AuditEvent, 'action' | 'reason' | 'details'>,
): Promise<void> {
  return record(tx, { programId, actor, action, subject: id, reason, details: { name: title, ...details } });
}
