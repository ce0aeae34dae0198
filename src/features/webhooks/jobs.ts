import type { JobHandler } from '../jobs/runner.ts';

export const webhookJobs: Record<string, JobHandler> = {};
