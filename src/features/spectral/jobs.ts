import type { Task } from '../../platform/threads.ts';
import type { JobHandler } from '../jobs/runner.ts';
import type train from './models/train.ts';

const TRAIN: Task<typeof train> = { lane: 'training', module: new URL('./models/train.js', import.meta.url) };

export const spectralJobs: Record<string, JobHandler> = {
  'spectral-model': ({ threads }, job, options) => threads.run(TRAIN, job, options),
};
