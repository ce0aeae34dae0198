import { type Selectable, sql } from 'kysely';
import { say } from '../../messages/index.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';
import type { JobLane } from '../../platform/queue.ts';
import { currentRequestId } from '../../platform/request-id.ts';
import type { Tables } from '../../platform/tables.ts';

export type Job = Selectable<Tables['jobs']>;

/** A job and one attempt at it. Once a later attempt has begun, an earlier one can change nothing. */
export type Claim = Pick<Job, 'id' | 'attempts'>;

export type Outcome = { state: 'done'; result: object } | { state: 'failed' | 'cancelled'; error: object };

const LANE_OF_KIND = {
  train: 'training',
  ingest: 'large-upload',
  scan: 'alerts',
  'spectral-model': 'training',
  'spectral-transfer': 'training',
  'spectral-selection': 'training',
  'spectral-check': 'alerts',
} satisfies Record<string, JobLane>;

export const JOB_KINDS = Object.keys(LANE_OF_KIND);

export interface JobRequest {
  /** Null for work outside any program. Such jobs do not wait for one another. */
  programId: number | null;
  kind: keyof typeof LANE_OF_KIND;
  /** Instead of the kind's usual one. */
  lane?: JobLane;
  input: object;
  createdBy: string;
  automatic?: boolean;
  delaySeconds?: number;
}

const MOST_WAITING = 50;
const LONGEST_DELAY_SECONDS = 300;
const KEPT_DAYS = 30;

export function waitingJobs(db: Database, programId: number | null, kind: JobRequest['kind']): Promise<Job[]> {
  return db
    .selectFrom('jobs')
    .selectAll()
    .where((job) => job.and({ programId, kind, state: 'queued' }))
    .orderBy('number')
    .execute();
}

export async function requireRoomForJob(db: Database, programId: number | null, kind: JobRequest['kind']) {
  if ((await waitingJobs(db, programId, kind)).length < MOST_WAITING) return;
  throw new Problem(429, 'too-many-jobs', say('too-many-jobs', { most: MOST_WAITING }));
}

/** The limit on waiting jobs needs a lock. A caller in a transaction must already hold the program's. */
export function addJob(db: Database, request: JobRequest): Promise<string> {
  if (db.isTransaction) return insertJob(db, request);
  return db.transaction().execute(async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext(${request.kind}), ${request.programId ?? 0})`.execute(tx);
    return insertJob(tx, request);
  });
}

async function insertJob(tx: Database, { input, delaySeconds, ...job }: JobRequest): Promise<string> {
  await requireRoomForJob(tx, job.programId, job.kind);
  const { id } = await tx
    .insertInto('jobs')
    .values({
      ...job,
      lane: job.lane ?? LANE_OF_KIND[job.kind],
      input: JSON.stringify(input),
      runAfter: secondsFromNow(delaySeconds),
      requestId: currentRequestId(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Gives a waiting job the input of a person's request, and makes it due now. False if it has started meanwhile. */
export async function takeOverJob(tx: Database, id: string, { input, createdBy }: JobRequest): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('jobs')
    .set({
      input: JSON.stringify(input),
      createdBy,
      automatic: false,
      runAfter: secondsFromNow(),
      requestId: currentRequestId(),
    })
    .where((job) => job.and({ id, state: 'queued' }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Delays the program's waiting automatic training, up to a limit, and returns its id. */
export async function postponeAutomaticJob(db: Database, programId: number, seconds: number) {
  const latest = sql`created_at + make_interval(secs => ${LONGEST_DELAY_SECONDS})`;
  const job = await db
    .updateTable('jobs')
    .set({ runAfter: sql`least(${secondsFromNow(seconds)}, ${latest})` })
    .where((job) => job.and({ programId, kind: 'train', automatic: true, state: 'queued' }))
    .returning('id')
    .executeTakeFirst();
  return job?.id;
}

/** A program's jobs of one kind run one at a time, in order. */
const isNextInLine = sql<boolean>`
  jobs.state = 'queued' and jobs.run_after <= clock_timestamp() and not exists (
    select from jobs other
    where other.program_id = jobs.program_id and other.kind = jobs.kind
      and (other.state = 'running' or (other.state = 'queued' and other.number < jobs.number))
  )`;

export function runnableJobs(db: Database) {
  const jobs = db.selectFrom('jobs').select(['id', 'attempts', 'lane']).$narrowType<{ lane: JobLane }>();
  return jobs.where(isNextInLine).orderBy('number').execute();
}

export function claimJob(db: Database, id: string): Promise<Job | undefined> {
  const now = secondsFromNow();
  return db
    .updateTable('jobs')
    .set({ state: 'running', attempts: sql`attempts + 1`, startedAt: now, heartbeatAt: now })
    .where('id', '=', id)
    .where(isNextInLine)
    .returningAll()
    .executeTakeFirst();
}

function claimed(db: Database, { id, attempts }: Claim) {
  return db.updateTable('jobs').where((job) => job.and({ id, attempts, state: 'running' }));
}

/** False if the claim is lost. A job that has just completed keeps its claim, since its handler may be cleaning up. */
export async function recordHeartbeat(db: Database, { id, attempts }: Claim, progress: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('jobs')
    .set({ heartbeatAt: secondsFromNow(), progress: sql<number>`greatest(progress, ${progress})` })
    .where((job) => job.and({ id, attempts }))
    .where('state', 'in', ['running', 'done'])
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** False if the claim is lost. */
export async function endJob(db: Database, claim: Claim, outcome: Outcome): Promise<boolean> {
  const columns =
    outcome.state === 'done'
      ? { result: JSON.stringify(outcome.result), progress: 1 }
      : { error: JSON.stringify(outcome.error) };
  const ended = claimed(db, claim).set({ state: outcome.state, finishedAt: secondsFromNow(), ...columns });
  return (await ended.executeTakeFirst()).numUpdatedRows > 0;
}

/** Call it in the transaction that stores the job's work, so that the work is stored exactly once. */
export async function completeJob(tx: Database, claim: Claim, result: object): Promise<void> {
  if (!(await endJob(tx, claim, { state: 'done', result }))) throw new Error('Another worker has taken this job over');
}

export async function requeueJob(db: Database, claim: Claim, delaySeconds: number): Promise<void> {
  await claimed(db, claim)
    .set({ state: 'queued', runAfter: secondsFromNow(delaySeconds) })
    .execute();
}

export function jobsWithoutHeartbeat(db: Database, seconds: number): Promise<Claim[]> {
  return db
    .selectFrom('jobs')
    .select(['id', 'attempts'])
    .where('state', '=', 'running')
    .where('heartbeatAt', '<', secondsFromNow(-seconds))
    .execute();
}

/**
 * Some jobs stay: the audit trail names a generation's training, a selection's picks are stored only as its result,
 * and the console shows whether a program's last scan failed.
 */
export async function dropOldJobs(db: Database): Promise<void> {
  await sql`
    delete from jobs
    where finished_at < ${secondsFromNow(-KEPT_DAYS * 86_400)}
      and not (state = 'done' and kind in ('train', 'spectral-selection'))
      and number not in (select max(number) from jobs group by program_id, kind)`.execute(db);
}

function shownJobs(db: Database) {
  return db
    .selectFrom('jobs')
    .leftJoin('programs', 'programs.id', 'jobs.programId')
    .select(['jobs.id', 'number', 'programs.name as program', 'kind', 'automatic', 'state', 'progress'])
    .select(['result', 'error', 'requestId', 'createdBy', 'jobs.createdAt', 'startedAt', 'finishedAt'])
    .$narrowType<{ result: object | null; error: object | null }>();
}

export function findJob(db: Database, id: string) {
  return shownJobs(db).where('jobs.id', '=', id).executeTakeFirst();
}

export function listJobs(db: Database, programId: number, { before, count }: { before: number; count: number }) {
  return shownJobs(db)
    .where('programId', '=', programId)
    .where('number', '<', before)
    .orderBy('number', 'desc')
    .limit(count)
    .execute();
}
