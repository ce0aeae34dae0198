import { type Actor, THE_SERVICE } from '../../core/audit.ts';
import { announce } from '../../core/deliveries/announce.ts';
import type { Program } from '../../core/programs/repository.ts';
import { scopeOf } from '../../domain/cases/scope.ts';
import { traitsOf } from '../../domain/cases/traits.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import { ENGLISH, inEnglish, type Sentence, say, wordAll } from '../../messages/index.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import type { AlertListener } from '../alerts/index.ts';
import { audit, contentsOf, type StoredCase } from './repository.ts';

interface Cause {
  actor: Actor;
  reason: Sentence;
  details?: object;
}

type Closed = Pick<StoredCase, 'id' | 'programId' | 'number' | 'title'>;

const closedCases = (tx: Database, program: Program) =>
  tx
    .selectFrom('cases')
    .select(['cases.id', 'cases.programId', 'number', 'title'])
    .where('cases.programId', '=', program.id)
    .where('cases.state', '=', 'closed');

/** The earlier outcome stays in the case's history. */
export async function reopenCase(tx: Database, program: Program, closed: Closed, { actor, reason, details }: Cause) {
  const { id, number, title } = closed;
  const undone = { outcome: null, conclusion: null, covered: [], closedBy: null, closedAt: null };
  await tx
    .updateTable('cases')
    .set({ ...undone, state: 'open', reopenedAt: secondsFromNow() })
    .where('id', '=', id)
    .execute();
  await audit(tx, closed, actor, { action: 'case.reopened', reason: inEnglish(reason), details });
  const data = wordAll({ id, message: say('case-reopened', { number, title, reason }) }, ENGLISH);
  await announce(tx, { type: 'case.reopened', program, data });
}

/** Closing a case leaves none of its alerts open. */
async function reopenWithAlerts(tx: Database, program: Program, actor: Actor): Promise<void> {
  const holdingOpenAlerts = tx
    .selectFrom('caseAlerts')
    .innerJoin('alerts', 'alerts.id', 'alertId')
    .select('caseId')
    .where('alerts.state', '=', 'open')
    .where('retraction', 'is', null);
  for (const closed of await closedCases(tx, program).where('id', 'in', holdingOpenAlerts).execute()) {
    await reopenCase(tx, program, closed, { actor, reason: say('case-alert-reopened') });
  }
}

async function reopenOnEvidence(tx: Database, program: Program, scanned: { dataset: Dataset; rules: Rules }) {
  const cases = await closedCases(tx, program).select(['firm', 'lot', 'covered']).execute();
  if (cases.length === 0) return;
  for (const [place, contents] of (await contentsOf(tx, program.id, cases)).entries()) {
    const closed = cases[place]!;
    const covered = new Set(closed.covered);
    const samples = scopeOf(traitsOf(scanned), contents)
      .evidence()
      .filter((id) => !covered.has(id));
    if (samples.length === 0) continue;
    await reopenCase(tx, program, closed, {
      actor: THE_SERVICE,
      reason: say('case-new-evidence'),
      details: { samples },
    });
  }
}

/** A case reopens on a failing sample that its closing did not cover, or with one of its alerts. */
export const reopenCases: AlertListener = async (tx, { program, actor, scanned }) => {
  if (scanned) await reopenOnEvidence(tx, program, scanned);
  await reopenWithAlerts(tx, program, actor);
};
