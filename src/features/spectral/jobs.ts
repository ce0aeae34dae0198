import type { JobHandler } from '../jobs/runner.ts';

export const spectralJobs: Record<string, JobHandler> = {};
