import type { JobHandler } from '../../core/jobs/runner.ts';
import type { Task } from '../../platform/threads.ts';
import type train from './models/train.ts';
import type select from './selections/select.ts';

const TRAIN: Task<typeof train> = { lane: 'training', module: new URL('./models/train.js', import.meta.url) };
const SELECT: Task<typeof select> = { lane: 'training', module: new URL('./selections/select.js', import.meta.url) };

export const spectralJobs: Record<string, JobHandler> = {
  'spectral-model': ({ threads }, job, options) => threads.run(TRAIN, job, options),
  'spectral-selection': ({ threads }, job, options) => threads.run(SELECT, job, options),
};
