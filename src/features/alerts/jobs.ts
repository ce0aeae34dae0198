import type { JobHandler } from '../jobs/runner.ts';

export const alertJobs: Record<string, JobHandler> = {};
