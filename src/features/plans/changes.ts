// What people do to stored plans. Each is a change to the program, and is audited.
import { randomUUID } from 'node:crypto';
import type { Actor } from '../../core/audit.ts';
import { requireSecondExpert } from '../../core/programs/approval.ts';
import type { CommitChange, ProgramChange } from '../../core/programs/changes.ts';
import { changeProgram, type Program, programById } from '../../core/programs/repository.ts';
import { type Draft, presentPlan } from '../../domain/plans/plan.ts';
import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';
import {
  type Asked,
  dropPlan,
  insertPlan,
  insertRevision,
  linkedBatches,
  markApproved,
  type PlanRow,
  pack,
  planOfBatch,
  requireFreeName,
  requireLatest,
  revisionsOf,
  setPlanOfBatch,
} from './repository.ts';

interface Changer {
  db: Database;
  commitChange: CommitChange;
}

export interface Authorship {
  programId: number;
  actor: Actor;
  reason?: string;
}

const MOST_AUDITED_LINES = 100;

/** `write` gives the details for the audit trail. */
function changePlan(
  { db, commitChange }: Changer,
  { programId, actor, reason }: Authorship,
  action: ProgramChange['action'],
  { name }: PlanRow,
  write: (tx: Database) => Promise<object>,
) {
  return changeProgram(db, programId, (tx, locked) =>
    commitChange(tx, locked, {
      action,
      actor,
      reason,
      affects: 'answers',
      write: async () => ({ subject: name, details: await write(tx) }),
    }),
  );
}

function contentOf(draft: Draft) {
  const { objective, date, until, samples, expectedFailures } = presentPlan(draft);
  return { summary: { objective, date, until, samples, expectedFailures }, draft: pack(draft) };
}

export async function storePlan(changer: Changer, by: Authorship, name: string, asked: Asked, draft: Draft) {
  const [plan, packed, content] = [{ id: randomUUID(), name }, pack(asked), contentOf(draft)];
  await changePlan(changer, by, 'plan.created', plan, async (tx) => {
    await requireFreeName(tx, by.programId, name);
    await insertPlan(tx, by.programId, plan, packed);
    await insertRevision(tx, plan, { ...by, revision: 1 }, content);
    return { revision: 1, ...content.summary };
  });
  return plan;
}

/** Stores the revision after `from`, as a draft. `changes` are the lines that were edited, if it was not planned again. */
export async function revisePlan(
  changer: Changer,
  by: Authorship,
  plan: PlanRow,
  from: number,
  draft: Draft,
  changes?: object[],
) {
  const [revision, content] = [from + 1, contentOf(draft)];
  await changePlan(changer, by, changes ? 'plan.edited' : 'plan.replanned', plan, async (tx) => {
    await requireLatest(tx, plan, from);
    await insertRevision(tx, plan, { ...by, revision }, content);
    return { revision, ...content.summary, changes: changes?.slice(0, MOST_AUDITED_LINES) };
  });
}

export async function approvePlan(changer: Changer, by: Authorship, plan: PlanRow, seen: number | undefined) {
  await changePlan(changer, by, 'plan.approved', plan, async (tx) => {
    const { revision, author, approvedBy, samples } = await requireLatest(tx, plan, seen);
    if (approvedBy !== null) throw new Problem(409, 'plan-approved', say('plan-approved', { revision, approvedBy }));
    await requireSecondExpert(tx, await programById(tx, by.programId), author, by.actor);
    await markApproved(tx, plan, revision, by.actor);
    return { revision, author, samples };
  });
}

export async function deletePlan(changer: Changer, by: Authorship, plan: PlanRow) {
  await changePlan(changer, by, 'plan.deleted', plan, async (tx) => {
    const revisions = await revisionsOf(tx, plan);
    if (revisions.some(({ approvedAt }) => approvedAt) || (await linkedBatches(tx, plan)).length > 0) {
      throw new Problem(409, 'plan-in-use', say('plan-in-use'));
    }
    await dropPlan(tx, plan);
    return { revision: revisions[0]!.revision };
  });
}

/** Links a batch to the plan, in place of any other, or unlinks it. `tx` must hold the program's lock. */
export async function linkBatch(
  { db: tx, commitChange }: Changer,
  locked: Program,
  { actor, reason }: Omit<Authorship, 'programId'>,
  { plan, batch, linked }: { plan: PlanRow; batch: string; linked: boolean },
): Promise<void> {
  const before = await planOfBatch(tx, batch);
  if ((before?.id === plan.id) === linked) return;
  await commitChange(tx, locked, {
    action: linked ? 'plan.linked' : 'plan.unlinked',
    actor,
    reason,
    affects: 'answers',
    async write() {
      await setPlanOfBatch(tx, batch, linked ? plan : null);
      return { subject: plan.name, details: { batch, before: before?.name } };
    },
  });
}
