import type { SentFile } from '../../formats/sent-file.ts';
import { dropHeldFile, holdFile, readHeldFile } from '../../platform/held-files.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { RunOptions, Task } from '../../platform/threads.ts';
import { scanSoon } from '../alerts/scheduling.ts';
import { type Actor, record } from '../audit/repository.ts';
import type { Staged } from '../dataset/build-view.ts';
import { trainIfDue } from '../generations/scheduling.ts';
import { addJob, type Claim, postponeAutomaticJob, requireRoomForJob } from '../jobs/repository.ts';
import type { JobHandler } from '../jobs/runner.ts';
import { changeProgram, type Program, programById, raiseVersion } from '../programs/repository.ts';
import type { Services } from '../services.ts';
import type ingest from './ingest.ts';
import type { BatchRequest } from './ingest.ts';
import { findBatch, markWithdrawn } from './repository.ts';

const INGEST: Task<typeof ingest> = { lane: 'bulk', module: new URL('./ingest.js', import.meta.url) };
/** How long an automatic training waits for a batch that is being read. */
const READING_SECONDS = 60;

interface WaitingBatch extends BatchRequest {
  heldFile: string;
  file: Omit<SentFile, 'bytes'>;
}

export async function postBatch(
  { db, log, views, threads, config: { quietSeconds } }: Services,
  program: Program,
  request: BatchRequest & { file: SentFile; job?: Claim },
  options?: RunOptions,
) {
  async function onHandOver(staged: Staged) {
    try {
      await views.prepare(await programById(db, program.id), staged);
    } catch (err) {
      log.warn({ err }, 'The next view could not be prepared, so its first reader will build it');
    }
  }
  const postponed = !request.query.dryRun && (await postponeAutomaticJob(db, program.id, READING_SECONDS));
  try {
    const view = await views.latest(program);
    const knownValues = view.dataset.attributes
      .filter(({ type, derived }) => type === 'category' && !derived)
      .map(({ key, keys, values }) => ({ key, keys, values }));
    const order = { ...request, program: view.program, knownValues, quietSeconds };
    return await threads.run(INGEST, order, { ...options, onHandOver });
  } finally {
    // If this fails the training is merely late, which must not hide that the batch was stored.
    if (postponed) await postponeAutomaticJob(db, program.id, quietSeconds).catch(() => {});
  }
}

export async function queueBatch(
  { db, dispatchJobs }: Services,
  { id }: Program,
  request: BatchRequest & { file: SentFile },
) {
  // Before the file is written, too.
  await requireRoomForJob(db, id, 'ingest');
  const { bytes: _, ...file } = request.file;
  const input: WaitingBatch = { ...request, file, heldFile: await holdFile(db, id, request.file) };
  const job = await addJob(db, { programId: id, kind: 'ingest', input, createdBy: request.actor.name }).catch(
    async (error: unknown) => {
      if (error instanceof Problem) await dropHeldFile(db, input.heldFile);
      throw error;
    },
  );
  dispatchJobs();
  return job;
}

export const ingestJob: JobHandler = async (services, job, options) => {
  const { db } = services;
  const { heldFile, file, ...request } = job.input as WaitingBatch;
  const held = await readHeldFile(db, job.programId!, heldFile);
  if (!held)
    throw new Problem(410, 'upload-expired', 'The upload waited so long that it was cleared away. Send it again.');
  const program = await programById(db, job.programId!);
  try {
    await postBatch(services, program, { ...request, file: { ...file, bytes: held.bytes }, job }, options);
  } catch (error) {
    // Only a refusal is final. After anything else the job may run again.
    if (error instanceof Problem) await dropHeldFile(db, heldFile);
    throw error;
  }
  await dropHeldFile(db, heldFile);
};

export function withdrawBatch({ db, config }: Services, programId: number, id: string, actor: Actor, reason?: string) {
  return changeProgram(db, programId, async (tx, program) => {
    const batch = await findBatch(tx, programId, id);
    if (!batch) throw notFound(`There is no batch ${id}.`);
    if (batch.state === 'withdrawn') return { id, job: null };
    const changed = await raiseVersion(tx, program, 'data');
    await markWithdrawn(tx, changed, id);
    const details = { filename: batch.filename, samples: batch.samples };
    await record(tx, { programId, actor, action: 'batch.withdrawn', subject: id, reason, details });
    await scanSoon(tx, programId);
    return { id, job: await trainIfDue(tx, changed, config.quietSeconds) };
  });
}
