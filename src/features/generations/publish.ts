import type { Actor } from '../../core/audit.ts';
import { type Candidate, insertGeneration } from '../../core/generations/repository.ts';
import { completeJob, type Job } from '../../core/jobs/repository.ts';
import { changeProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { inEnglish } from '../../messages/index.ts';
import { attachForecast, type LearnedForecast } from '../forecast/index.ts';
import { dataIsGone, setAsideAmong } from './activation.ts';

interface Origin {
  job: Job;
  actor: Actor;
  /** The program's version when the training was asked for. */
  askedAt: number;
}

/** Stores the generation, makes it active and ends the job, in one step. Gives its number. */
export function publish(
  { db, commitChange }: Services,
  { job, actor, askedAt }: Origin,
  candidate: Candidate,
  forecast: LearnedForecast | number | null,
) {
  return changeProgram(db, job.programId!, async (tx, locked) => {
    const number = await insertGeneration(tx, locked.id, candidate, actor.name);
    if (forecast !== null) await attachForecast(tx, locked.id, number, forecast);
    // Going back to an earlier generation overrules a training that was asked for before it.
    const isOverruled =
      (locked.pinnedVersion ?? 0) > askedAt || (await setAsideAmong(tx, locked, candidate.report)).length > 0;
    const active = !isOverruled && !(await dataIsGone(tx, locked, candidate.report));
    const { reason, metrics, corrections } = candidate.report;
    const details = { job: job.id, active, rmse: metrics.rmse, corrections: corrections.map(({ id }) => id) };
    await commitChange(tx, locked, {
      action: 'generation.trained',
      actor,
      reason: inEnglish(reason),
      affects: 'answers',
      activates: active ? { generation: number, pinnedVersion: null } : undefined,
      write: async () => ({ subject: number, details }),
    });
    await completeJob(tx, job, active ? { generation: number } : { generation: number, active });
    return number;
  });
}
