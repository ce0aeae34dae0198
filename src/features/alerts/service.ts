import { randomUUID } from 'node:crypto';
import { type Actor, record, THE_SERVICE } from '../../core/audit.ts';
import type { Reactions } from '../../core/programs/changes.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { Report } from '../../domain/alerts/candidate.ts';
import type { State } from '../../domain/alerts/states.ts';
import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';
import { tell } from './events.ts';
import { markHandled, raiseRevision, requireAlerts } from './repository.ts';
import type { Alert } from './schemas.ts';
import { knownAlerts, storeAlerts } from './store.ts';

/** By the state that a person asks for: its name in the audit trail, and the states that it cannot follow. */
const HANDLINGS = {
  acknowledged: { action: 'alert.acknowledged', notFrom: ['closed', 'retracted'] },
  closed: { action: 'alert.closed', notFrom: ['retracted'] },
  open: { action: 'alert.reopened', notFrom: ['retracted'] },
} as const satisfies Partial<Record<State, unknown>>;

export interface Handling {
  state: keyof typeof HANDLINGS;
  actor: Actor;
  reason?: string;
}

/** A second person's word is recorded too. Only the same person saying the same again, as by a double click, is not. */
function addsNothing({ state, handledBy, reason }: Alert, handling: Handling): boolean {
  if (state !== handling.state) return false;
  return state === 'open' || (handledBy === handling.actor.name && (handling.reason ?? reason) === reason);
}

/** Handles all of the alerts or, if one cannot be, none. */
export async function handleAlerts(
  tx: Database,
  reactions: Reactions,
  program: Program,
  ids: string[],
  handling: Handling,
) {
  const { state, actor, reason } = handling;
  const { action, notFrom } = HANDLINGS[state];
  await raiseRevision(tx, program.id);
  const alerts = (await requireAlerts(tx, program.id, ids)).filter((alert) => !addsNothing(alert, handling));
  const ended = alerts.find((alert) => notFrom.some((barred) => barred === alert.state));
  if (ended)
    throw new Problem(409, 'alert-ended', say('alert-ended', { id: ended.id, state: ended.state, wanted: state }));

  const changed = alerts.map(({ id }) => id);
  await markHandled(tx, changed, { state, handledBy: actor.name, reason: reason ?? null });
  for (const { id, message } of alerts)
    await record(tx, { programId: program.id, actor, action, subject: id, reason, details: { message } });
  if (state === 'open') {
    const events = changed.map((alert) => ({ type: 'reopened' as const, alert, samples: [] }));
    await tell(tx, reactions, { program, actor, events });
  }
  return requireAlerts(tx, program.id, ids);
}

interface RaisedAlert {
  /** An alert of this kind with the same subject is updated, and opened again if it was closed. */
  subject: string;
  report: Report;
  /** The ids of the program's samples that it is about. */
  samples?: string[];
}

/** Raises an alert of a kind that no scan looks for, and gives its id. */
export async function raiseAlert(tx: Database, reactions: Reactions, program: Program, raised: RaisedAlert) {
  const { subject, report, samples = [] } = raised;
  await raiseRevision(tx, program.id);
  const before = (await knownAlerts(tx, program.id, [report.kind])).find((alert) => alert.subject === subject);
  const isLive = before?.state === 'open' || before?.state === 'acknowledged';
  const id = before?.id ?? randomUUID();
  const candidate = { subject, report, samples, evidence: samples, series: [], knownDay: 0 };
  await storeAlerts(tx, program.id, [
    { id, state: isLive ? before.state : 'open', digest: '', announced: true, candidate },
  ]);
  const type = isLive ? 'gained' : before ? 'reopened' : 'opened';
  await tell(tx, reactions, { program, actor: THE_SERVICE, events: [{ type, alert: id, samples }] });
  return id;
}
