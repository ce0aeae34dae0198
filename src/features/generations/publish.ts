import type { Database } from '../../platform/database.ts';
import { type Actor, record } from '../audit/repository.ts';
import { attachForecast, type LearnedForecast } from '../forecast/repository.ts';
import { completeJob, type Job } from '../jobs/repository.ts';
import { changeProgram, raiseVersion } from '../programs/repository.ts';
import { type Candidate, insertGeneration } from './repository.ts';

export interface Commission {
  job: Job;
  actor: Actor;
  /** The program's version when the training was asked for. */
  askedAt: number;
}

/** Stores the generation, makes it active and ends the job, in one step. Gives its number. */
export function publish(
  db: Database,
  { job, actor, askedAt }: Commission,
  candidate: Candidate,
  forecast: LearnedForecast | number | null,
) {
  return changeProgram(db, job.programId!, async (tx, locked) => {
    const number = await insertGeneration(tx, locked.id, candidate, actor.name);
    if (forecast !== null) await attachForecast(tx, locked.id, number, forecast);
    // Going back to an earlier generation overrules a training that was asked for before it.
    const active = (locked.pinnedVersion ?? 0) <= askedAt;
    await raiseVersion(tx, locked, 'answers', active ? { generation: number, pinnedVersion: null } : undefined);
    const { reason, metrics, corrections } = candidate.report;
    const details = { job: job.id, active, rmse: metrics.rmse, corrections: corrections.map(({ id }) => id) };
    await record(tx, { programId: locked.id, actor, action: 'generation.trained', subject: number, reason, details });
    await completeJob(tx, job, active ? { generation: number } : { generation: number, active });
    return number;
  });
}
