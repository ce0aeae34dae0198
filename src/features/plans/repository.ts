import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import type { Actor } from '../../core/audit.ts';
import type { Draft, Plan } from '../../domain/plans/plan.ts';
import { say } from '../../messages/index.ts';
import { dropBlobs, readBlob, writeBlob } from '../../platform/blobs.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { List } from './list.ts';
import type { PlanRequest } from './schemas.ts';

export interface PlanRow {
  id: string;
  name: string;
}

/** What a plan was asked with, kept so that its rest can be planned again. This is a stored format. */
export interface Asked {
  request: PlanRequest;
  list?: List;
}

export type Summary = Pick<Plan, 'objective' | 'date' | 'until' | 'samples' | 'expectedFailures'>;

export const pack = (value: Asked | Draft): Uint8Array => gzipSync(JSON.stringify(value));

async function unpack<Value>(db: Database, plan: PlanRow, name: string): Promise<Value> {
  const blob = await readBlob(db, { owner: plan.id, name });
  if (!blob) throw notFound(say('no-plan', { name: plan.name }));
  return JSON.parse(String(gunzipSync(blob.bytes)));
}

export const readAsked = (db: Database, plan: PlanRow) => unpack<Asked>(db, plan, 'asked');
export const readDraft = (db: Database, plan: PlanRow, revision: number) =>
  unpack<Draft>(db, plan, `revision ${revision}`);

function findPlan(db: Database, programId: number, name: string): Promise<PlanRow | undefined> {
  const named = db.selectFrom('plans').where((row) => row.and({ programId, name }));
  return named.select(['id', 'name']).executeTakeFirst();
}

export async function requirePlan(db: Database, programId: number, name: string): Promise<PlanRow> {
  const plan = await findPlan(db, programId, name);
  if (!plan) throw notFound(say('no-plan', { name }));
  return plan;
}

export async function requireFreeName(db: Database, programId: number, name: string): Promise<void> {
  if (await findPlan(db, programId, name)) throw new Problem(409, 'plan-exists', say('plan-exists', { name }));
}

function revisions(db: Database) {
  return db
    .selectFrom('planRevisions')
    .innerJoin('plans', 'plans.id', 'planRevisions.plan')
    .select(['number', 'name', 'revision', 'author', 'reason', 'createdAt', 'approvedBy', 'approvedAt'])
    .select((row) => row.ref('summary').$castTo<Summary>().as('summary'));
}

function shown<Row extends { summary: Summary; approvedAt: Date | null }>({ summary, ...row }: Row) {
  return { ...row, ...summary, state: row.approvedAt ? ('approved' as const) : ('draft' as const) };
}

/** Newest first. */
export async function revisionsOf(db: Database, plan: PlanRow) {
  const rows = await revisions(db).where('plan', '=', plan.id).orderBy('revision', 'desc').execute();
  if (rows.length === 0) throw notFound(say('no-plan', { name: plan.name }));
  return rows.map(({ number: _, ...row }) => shown(row));
}

/** Refuses a change that was meant for an earlier revision. */
export async function requireLatest(db: Database, plan: PlanRow, seen: number | undefined) {
  const latest = (await revisionsOf(db, plan))[0]!;
  if (seen === undefined || seen === latest.revision) return latest;
  throw new Problem(409, 'plan-revised', say('plan-revised', { revision: latest.revision, author: latest.author }));
}

/** Each plan's latest revision. */
export async function listPlans(db: Database, programId: number, { before, count }: { before: number; count: number }) {
  const rows = await revisions(db)
    .where('programId', '=', programId)
    .where('number', '<', before)
    .where('revision', '=', sql<number>`(select max(revision) from plan_revisions where plan = plans.id)`)
    .orderBy('number', 'desc')
    .limit(count)
    .execute();
  return rows.map(shown);
}

export async function insertPlan(tx: Database, programId: number, plan: PlanRow, asked: Uint8Array): Promise<void> {
  await tx
    .insertInto('plans')
    .values({ ...plan, programId })
    .execute();
  await writeBlob(tx, { owner: plan.id, name: 'asked' }, asked);
}

export async function insertRevision(
  tx: Database,
  plan: PlanRow,
  { revision, actor, reason }: { revision: number; actor: Actor; reason?: string },
  { summary, draft }: { summary: Summary; draft: Uint8Array },
): Promise<void> {
  await tx
    .insertInto('planRevisions')
    .values({
      plan: plan.id,
      revision,
      summary: JSON.stringify(summary),
      author: actor.name,
      authorKey: actor.keyId,
      reason,
    })
    .execute();
  await writeBlob(tx, { owner: plan.id, name: `revision ${revision}` }, draft);
}

export async function markApproved(tx: Database, plan: PlanRow, revision: number, actor: Actor): Promise<void> {
  await tx
    .updateTable('planRevisions')
    .set({ approvedBy: actor.name, approverKey: actor.keyId, approvedAt: secondsFromNow() })
    .where((row) => row.and({ plan: plan.id, revision }))
    .execute();
}

export async function dropPlan(tx: Database, { id }: PlanRow): Promise<void> {
  await tx.deleteFrom('plans').where('id', '=', id).execute();
  await dropBlobs(tx, id);
}

/** Those that are withdrawn too. */
export async function linkedBatches(db: Database, { id }: PlanRow): Promise<string[]> {
  return (await db.selectFrom('planBatches').select('batch').where('plan', '=', id).execute()).map(
    ({ batch }) => batch,
  );
}

export async function planOfBatch(db: Database, batch: string): Promise<PlanRow | undefined> {
  const link = db.selectFrom('planBatches').innerJoin('plans', 'plans.id', 'planBatches.plan');
  return link.select(['id', 'name']).where('batch', '=', batch).executeTakeFirst();
}

/** Null unlinks the batch. */
export async function setPlanOfBatch(tx: Database, batch: string, plan: PlanRow | null): Promise<void> {
  await tx.deleteFrom('planBatches').where('batch', '=', batch).execute();
  if (plan) await tx.insertInto('planBatches').values({ batch, plan: plan.id }).execute();
}
