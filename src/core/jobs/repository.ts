import { type Selectable, sql } from 'kysely';
import { say } from '../../messages/index.ts';
import { type Database, secondsFromNow } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';
import { currentRequestId } from '../../platform/request-id.ts';
import type { Tables } from '../../platform/tables.ts';

export type Job = Selectable<Tables['jobs']>;

/** A job and one attempt at it. Once a later attempt has begun, an earlier one can change nothing. */
export type Claim = Pick<Job, 'id' | 'attempts'>;

export type Ending = { state: 'done'; result: object } | { state: 'failed' | 'cancelled'; error: object };

export const JOB_KINDS = ['train', 'ingest', 'scan', 'spectral-model', 'spectral-selection', 'delivery'] as const;

export interface JobRequest {
  /** Null for work outside any program. Such jobs do not wait for one another. */
  programId: number | null;
  kind: (typeof JOB_KINDS)[number];
  input: object;
  createdBy: string;
  automatic?: boolean;
  delaySeconds?: number;
}

const MOST_WAITING = 50;
const LONGEST_DELAY_SECONDS = 300;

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

/** Requests that come at once must be counted in turn. In a transaction, the program's lock sees to that. */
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
      input: JSON.stringify(input),
      runAfter: secondsFromNow(delaySeconds),
      requestId: currentRequestId(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Makes a waiting job serve a person's request, at once. False if it has started meanwhile. */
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

/** Puts off the program's waiting automatic training, though not for ever, and names it. */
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

export function runnableJobs(db: Database): Promise<Claim[]> {
  return db.selectFrom('jobs').select(['id', 'attempts']).where(isNextInLine).orderBy('number').execute();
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

/** False if the claim is lost. */
export async function beat(db: Database, claim: Claim, progress: number): Promise<boolean> {
  const changes = { heartbeatAt: secondsFromNow(), progress: sql<number>`greatest(progress, ${progress})` };
  return (await claimed(db, claim).set(changes).executeTakeFirst()).numUpdatedRows > 0;
}

/** False if the claim is lost. */
export async function endJob(db: Database, claim: Claim, ending: Ending): Promise<boolean> {
  const outcome =
    ending.state === 'done'
      ? { result: JSON.stringify(ending.result), progress: 1 }
      : { error: JSON.stringify(ending.error) };
  const ended = claimed(db, claim).set({ state: ending.state, finishedAt: secondsFromNow(), ...outcome });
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

export function silentJobs(db: Database, seconds: number): Promise<Claim[]> {
  return db
    .selectFrom('jobs')
    .select(['id', 'attempts'])
    .where('state', '=', 'running')
    .where('heartbeatAt', '<', secondsFromNow(-seconds))
    .execute();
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
