import { pipeline } from 'node:stream/promises';
import type { Actor } from '../../core/audit.ts';
import { findBatch, markWithdrawn } from '../../core/batches/repository.ts';
import { addJob, type Claim, postponeAutomaticJob, requireRoomForJob } from '../../core/jobs/repository.ts';
import type { JobHandler } from '../../core/jobs/runner.ts';
import { changeProgram, type Program, programById } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { MAX_WHOLE_BYTES } from '../../formats/tables/bounds.ts';
import { sizedFor, sizedForSamples } from '../../http/tasks.ts';
import { say } from '../../messages/index.ts';
import { dropHeldFile, holdFile, partsOfHeldFile } from '../../platform/held-files.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import type { JobLane } from '../../platform/queue.ts';
import { openSpooled, withSpool } from '../../platform/spool.ts';
import type { RunOptions, Task } from '../../platform/threads.ts';
import type ingest from './ingest.ts';
import type { BatchRequest } from './ingest.ts';
import { holdsGzip, type SpooledFile, withPacked, withUnpacked } from './spooled-file.ts';
import type { ViewNotice } from './staging.ts';
import type withdrawalEffect from './withdrawal-effect.ts';

const INGEST: Task<typeof ingest> = { lane: 'small-upload', module: new URL('./ingest.js', import.meta.url) };
const REHEARSAL = new URL('./rehearsal.js', import.meta.url);
const WITHDRAWAL_EFFECT: Task<typeof withdrawalEffect> = {
  lane: 'query',
  module: new URL('./withdrawal-effect.js', import.meta.url),
};
/** How long an automatic training waits for a batch that is being read. */
const READING_SECONDS = 60;

interface WaitingBatch extends BatchRequest {
  heldFile: string;
  file: Omit<SpooledFile, 'bytes'>;
}

const taskFor = ({ bytes }: SpooledFile): Task<typeof ingest> =>
  bytes.length > MAX_WHOLE_BYTES
    ? { ...INGEST, lane: 'huge-upload' }
    : sizedFor(INGEST, [{ bytes: openSpooled(bytes.bytes) }]);

/** Starting a thread takes longer than storing most files, so one of each priority is made ready. It never rejects. */
export function prepareForBatches({ threads, reactions }: Services): Promise<unknown> {
  const lanes = ['small-upload', 'large-upload'] as const;
  return Promise.all(lanes.map((lane) => threads.prepare({ ...INGEST, lane }, [reactions.module, REHEARSAL.href])));
}

export async function postBatch(
  { db, log, views, threads, reactions, config: { quietSeconds } }: Services,
  program: Program,
  request: BatchRequest & { file: SpooledFile; job?: Claim },
  options: RunOptions,
) {
  let isPrepared = false;
  async function onHandOver(notice: ViewNotice) {
    try {
      if (notice instanceof Error) throw notice;
      if (notice === 'ready') return await views.startingPoint(await programById(db, program.id));
      await views.keepPrepared(notice.program, notice.staged, notice.contents);
      isPrepared = true;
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
    return await withUnpacked(request.file, (plain) => {
      const file = { ...plain, bytes: plain.bytes.bytes, sentAs: request.file.filename };
      const input = { ...request, file, program: view.program, knownValues, reactions };
      return threads.run(taskFor(plain), input, { ...options, onHandOver });
    });
  } finally {
    if (isPrepared) views.refresh(program.id);
    // If this fails the training is merely late, which must not hide that the batch was stored.
    if (postponed) await postponeAutomaticJob(db, program.id, quietSeconds).catch(() => {});
  }
}

export async function queueBatch(
  { db, dispatchJobs }: Services,
  { id }: Program,
  request: BatchRequest & { file: SpooledFile },
) {
  // Before the file is written, too.
  await requireRoomForJob(db, id, 'ingest');
  const { bytes, ...file } = request.file;
  const heldFile = await withPacked(bytes, (packed) => holdFile(db, id, { ...file, bytes: openSpooled(packed.bytes) }));
  const input: WaitingBatch = { ...request, file: { ...file, wasPlain: !holdsGzip(bytes) }, heldFile };
  const lane = sizedFor(INGEST, [{ bytes: openSpooled(bytes.bytes) }]).lane as JobLane;
  const job = await addJob(db, { programId: id, kind: 'ingest', lane, input, createdBy: request.actor.name }).catch(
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
  const program = await programById(db, job.programId!);
  try {
    await withSpool(async (bytes) => {
      await pipeline(partsOfHeldFile(db, program.id, heldFile), bytes);
      if (bytes.length === 0) throw new Problem(410, 'upload-expired', say('upload-expired'));
      await postBatch(services, program, { ...request, file: { ...file, bytes }, job }, options);
    });
  } catch (error) {
    // Only a refusal is final. After anything else the job may run again.
    if (error instanceof Problem) await dropHeldFile(db, heldFile);
    throw error;
  }
  await dropHeldFile(db, heldFile);
};

export async function withdrawBatch(
  { db, commitChange, views, threads }: Services,
  programId: number,
  id: string,
  actor: Actor,
  reason?: string,
) {
  const withdrawal = await changeProgram(db, programId, async (tx, program) => {
    const batch = await findBatch(tx, programId, id);
    if (!batch) throw notFound(say('no-batch', { id }));
    if (batch.state === 'withdrawn') return null;
    const { job } = await commitChange(tx, program, {
      action: 'batch.withdrawn',
      actor,
      reason,
      affects: 'data',
      affectsAlerts: true,
      async write(changed) {
        await markWithdrawn(tx, changed, id);
        return { subject: id, details: { filename: batch.filename, samples: batch.samples } };
      },
    });
    return { program, job, batch: batch.id };
  });
  if (!withdrawal) return { id, noLongerFailing: [], job: null };
  const { program, job, batch } = withdrawal;
  const { table } = (await views.exactly(program)).dataset;
  const task = sizedForSamples(WITHDRAWAL_EFFECT, table.count);
  return { id, noLongerFailing: await threads.run(task, { program, table, batch }), job };
}
