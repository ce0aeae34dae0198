import type { JobHandler } from '../../core/jobs/runner.ts';
import { changeProgram } from '../../core/programs/repository.ts';
import type { Task } from '../../platform/threads.ts';
import type scan from './scan.ts';

const SCAN: Task<typeof scan> = { lane: 'alerts', module: new URL('./scan.js', import.meta.url) };

const scanJob: JobHandler = async ({ db, views, threads, reactions }, job, options) => {
  // A change that saw this job waiting queued no scan of its own. Taking the lock waits for that change to commit.
  const locked = await changeProgram(db, job.programId!, async (_, program) => program);
  const { program, dataset } = await views.latest(locked);
  await threads.run(SCAN, { job, program, dataset, reactions }, options);
};

export const alertJobs: Record<string, JobHandler> = { scan: scanJob };
