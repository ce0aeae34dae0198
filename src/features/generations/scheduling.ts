import { isDeepStrictEqual } from 'node:util';
import { type Actor, THE_SERVICE } from '../../core/audit.ts';
import { batchesWithdrawnSince, sampleCounts } from '../../core/batches/entries.ts';
import { storedInForce } from '../../core/corrections.ts';
import { newestGeneration } from '../../core/generations/repository.ts';
import { addJob, postponeAutomaticJob, takeOverJob, waitingJobs } from '../../core/jobs/repository.ts';
import type { Reaction } from '../../core/programs/changes.ts';
import { changeProgram, listPrograms, type Program, readSettings } from '../../core/programs/repository.ts';
import { MIN_SAMPLES } from '../../domain/risk/model.ts';
import { inEnglish, type Message, say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';
import type { TrainingInput } from './schemas.ts';

const CORRECTIONS_CHANGED = say('corrections-changed');
const GROWTH = 0.1;
const WEEK_MS = 7 * 86_400_000;

export function tooFewSamples(samples: number): Problem {
  return new Problem(422, 'too-few-samples', say('too-few-samples', { fewest: MIN_SAMPLES, samples }));
}

/** Why the program should train by itself now, or null. */
export async function reasonToTrain(db: Database, program: Program): Promise<Message | null> {
  const newest = await newestGeneration(db, program.id);
  if (program.pinnedVersion !== null || (newest && newest.version >= program.dataVersion)) return null;
  const { carried, added } = await sampleCounts(db, program, newest?.version);
  if (carried < MIN_SAMPLES) return null;
  // An expired correction must take effect even if `autoTrain` is off.
  const inForce = (await storedInForce(db, program)).map(({ id }) => id);
  if (
    newest &&
    !isDeepStrictEqual(
      inForce,
      newest.corrections.map(({ id }) => id),
    )
  )
    return CORRECTIONS_CHANGED;
  if (!(await readSettings(db, program)).autoTrain) return null;
  if (!newest) return say('enough-data');
  if ((await batchesWithdrawnSince(db, program, newest.version)).length > 0) return say('batch-withdrawn');
  if (program.rulesVersion > newest.version) return say('rules-changed');
  if (added / newest.samples >= GROWTH) return say('data-grew');
  return Date.now() - newest.createdAt.getTime() >= WEEK_MS ? say('week-passed') : null;
}

async function isDue(db: Database, program: Program): Promise<boolean> {
  return program.attemptedVersion < program.dataVersion && (await reasonToTrain(db, program)) !== null;
}

/** Needs the program's lock. Names the job that will train on the program as it now is, if there is to be one. */
async function trainIfDue(tx: Database, program: Program, quietSeconds: number): Promise<string | null> {
  const waiting =
    (await postponeAutomaticJob(tx, program.id, quietSeconds)) ?? (await waitingJobs(tx, program.id, 'train'))[0]?.id;
  if (waiting) return waiting;
  if (!(await isDue(tx, program))) return null;
  const job = { programId: program.id, kind: 'train', input: {}, createdBy: THE_SERVICE.name } as const;
  return addJob(tx, { ...job, automatic: true, delaySeconds: quietSeconds });
}

/** Needs the program's lock. A job reads the program only when it starts, so one that waits can serve a new request too. */
export async function requestTraining(tx: Database, program: Program, training: TrainingInput, actor: Actor) {
  const input = { training, actor: { name: actor.name, keyId: actor.keyId }, askedAt: program.version };
  const request = { programId: program.id, kind: 'train', input, createdBy: actor.name } as const;
  for (const job of await waitingJobs(tx, program.id, 'train')) {
    const waiting = (job.input as Partial<typeof input>).training;
    const serves = job.automatic || isDeepStrictEqual(waiting, training) || (waiting?.inherit && training.inherit);
    if (serves && (await takeOverJob(tx, job.id, request))) return job.id;
  }
  return addJob(tx, request);
}

export const trainAfterChange: Reaction = async (tx, { program, change, quietSeconds }) => {
  const { action, affects, actor } = change;
  if (affects === 'data' && ['correction.posted', 'correction.approved', 'correction.revoked'].includes(action))
    return requestTraining(tx, program, { inherit: true, reason: inEnglish(CORRECTIONS_CHANGED) }, actor);
  // Any change of settings may have turned `autoTrain` on.
  if (affects === 'answers' && action !== 'settings.changed') return null;
  return trainIfDue(tx, program, action === 'correction.expired' ? 0 : quietSeconds);
};

/** Schedules the trainings that became due because time passed, with no change to trigger them. */
export async function scheduleDueTrainings(db: Database): Promise<void> {
  for (const program of await listPrograms(db)) {
    if (!(await isDue(db, program))) continue;
    await changeProgram(db, program.id, async (tx, locked) => {
      if ((await waitingJobs(tx, locked.id, 'train')).length === 0) await trainIfDue(tx, locked, 0);
    });
  }
}
