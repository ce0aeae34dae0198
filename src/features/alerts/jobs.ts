import type { JobHandler } from '../../core/jobs/runner.ts';
import { changeProgram } from '../../core/programs/repository.ts';
import type { Task } from '../../platform/threads.ts';
import type scan from './scan.ts';

const SCAN: Task<typeof scan> = { lane: 'bulk', module: new URL('./scan.js', import.meta.url) };

const scanJob: JobHandler = async ({ db, views, threads }, job, options) => {
  // The lock waits for any change that saw this job in the queue, and so asked for no other.
  const locked = await changeProgram(db, job.programId!, async (_, program) => program);
  const { program, dataset } = await views.latest(locked);
  await threads.run(SCAN, { job, program, dataset }, options);
};

export const alertJobs: Record<string, JobHandler> = { scan: scanJob };
