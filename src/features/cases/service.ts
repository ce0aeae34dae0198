import { sql } from 'kysely';
import type { Actor } from '../../core/audit.ts';
import type { Services } from '../../core/services.ts';
import type { View } from '../../core/views/views.ts';
import { traitsOf } from '../../domain/cases/traits.ts';
import { today } from '../../domain/dates.ts';
import { say } from '../../messages/index.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import { notFound } from '../../platform/problem.ts';
import { type Change, changeCase, requireOpen } from './changing.ts';
import { addAlerts, addSamples } from './links.ts';
import { readCase, readScope } from './reading.ts';
import { liveAlerts } from './repository.ts';
import type { CaseChanges, Closing, NewAction, NewCase } from './schemas.ts';

export function openCase(
  services: Services,
  view: View,
  { alerts = [], samples = [], ...given }: NewCase,
  actor: Actor,
) {
  const { program } = view;
  const traits = traitsOf(view);

  async function insert(tx: Database): Promise<string> {
    const first = await liveAlerts(tx, program.id).where(sql<boolean>`id = any(${alerts}::uuid[])`).execute();
    const evidence = [...first.flatMap((alert) => alert.evidence), ...samples];
    const defaults = {
      owner: actor.name,
      firm: traits.sharedBy('firm', evidence),
      lot: traits.sharedBy('lot', evidence),
    };
    const number = sql<number>`(select coalesce(max(number), 0) + 1 from cases where program_id = ${program.id})`;
    const values = { ...defaults, ...given, number, programId: program.id, createdBy: actor.name };
    return (await tx.insertInto('cases').values(values).returning('id').executeTakeFirstOrThrow()).id;
  }

  return changeCase(services, { program, actor, target: insert }, async (change) => {
    const { id, title, owner, due, firm, lot, reference } = change.found;
    const details = Object.entries({ title, owner, due, firm, lot, reference }).filter(([, value]) => value !== null);
    await change.audit('case.opened', { to: Object.fromEntries(details) });
    await addAlerts(change, alerts);
    await addSamples(change, view, samples);
    return readCase(change.tx, program.id, id);
  });
}

export async function editCase({ tx, found, audit }: Change, changes: CaseChanges): Promise<void> {
  requireOpen(found);
  const names = (Object.keys(changes) as (keyof CaseChanges)[]).filter((name) => changes[name] !== found[name]);
  if (names.length === 0) return;
  const valuesIn = (source: CaseChanges) => Object.fromEntries(names.map((name) => [name, source[name]]));
  await tx.updateTable('cases').set(changes).where('id', '=', found.id).execute();
  await audit('case.changed', { from: valuesIn(found), to: valuesIn(changes) });
}

/** A closed case still takes notes. */
export async function addNote({ tx, found, actor, audit }: Change, text: string) {
  const note = { caseId: found.id, text, createdBy: actor.name };
  await audit('case.noted', { text });
  return tx.insertInto('caseNotes').values(note).returningAll().executeTakeFirstOrThrow();
}

export async function recordAction({ tx, found, actor, audit }: Change, { code, note, takenOn = today() }: NewAction) {
  requireOpen(found);
  const action = { caseId: found.id, code, takenOn, note, createdBy: actor.name };
  await audit('case.action-recorded', { code, takenOn, note });
  return { ...(await tx.insertInto('caseActions').values(action).returningAll().executeTakeFirstOrThrow()), code };
}

export async function removeAction({ tx, found, audit }: Change, id: string, reason?: string): Promise<void> {
  requireOpen(found);
  const removed = await tx
    .deleteFrom('caseActions')
    .where((action) => action.and({ caseId: found.id, id }))
    .returning(['code', 'takenOn', 'note'])
    .executeTakeFirst();
  if (!removed) throw notFound(say('no-case-action', { id }));
  await audit('case.action-removed', removed, reason);
}

/** Closes its alerts too, but for those that another open case holds. */
export async function closeCase(
  { tx, program, found, actor, audit, handle }: Change,
  view: View,
  { outcome, reason }: Closing,
) {
  requireOpen(found);
  const covered = (await readScope(tx, view, found)).evidence();
  await tx
    .updateTable('cases')
    .set({
      state: 'closed',
      outcome,
      conclusion: reason ?? null,
      covered,
      closedBy: actor.name,
      closedAt: secondsFromNow(),
    })
    .where('id', '=', found.id)
    .execute();
  await audit('case.closed', { outcome }, reason);

  const inOpenCase = sql<boolean>`exists (
    select from case_alerts other join cases on cases.id = other.case_id
    where other.alert_id = alerts.id and cases.state = 'open')`;
  const alerts = await liveAlerts(tx, program.id)
    .clearSelect()
    .innerJoin('caseAlerts', 'alertId', 'alerts.id')
    .select(['alerts.id', 'state', inOpenCase.as('isHeld')])
    .where('caseId', '=', found.id)
    .execute();
  const ending = alerts.filter(({ isHeld, state }) => !isHeld && state !== 'closed').map(({ id }) => id);
  await handle(ending, 'closed', reason);
  // Left open, one would reopen this case at once.
  const held = alerts.filter(({ isHeld, state }) => isHeld && state === 'open').map(({ id }) => id);
  await handle(held, 'acknowledged');
}
