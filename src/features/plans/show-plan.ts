import { presentPlan } from '../../domain/plans/plan.ts';
import { say } from '../../messages/index.ts';
import { notFound } from '../../platform/problem.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { type PlanRow, readDraft, revisionsOf } from './repository.ts';
import { type Form, writePlan } from './write-plan.ts';

export default async function showPlan({ db }: TaskContext, input: Form & { plan: PlanRow; revision?: number }) {
  const { plan, revision } = input;
  const revisions = await revisionsOf(db, plan);
  const own = revisions.find((one) => one.revision === (revision ?? one.revision));
  if (!own) throw notFound(say('no-plan-revision', { name: plan.name, revision: revision! }));
  return writePlan({ ...own, ...presentPlan(await readDraft(db, plan, own.revision)), revisions }, input);
}
