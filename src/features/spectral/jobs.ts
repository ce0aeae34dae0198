import type { JobHandler } from '../../core/jobs/runner.ts';
import { changeProgram, programById } from '../../core/programs/repository.ts';
import { sendView } from '../../core/views/sent-view.ts';
import type { Task } from '../../platform/threads.ts';
import type check from './checks/check.ts';
import type train from './models/train.ts';
import type select from './selections/select.ts';
import type transfer from './transfers/transfer.ts';

const TRAIN: Task<typeof train> = { lane: 'training', module: new URL('./models/train.js', import.meta.url) };
const TRANSFER: Task<typeof transfer> = {
  lane: 'training',
  module: new URL('./transfers/transfer.js', import.meta.url),
};
const SELECT: Task<typeof select> = { lane: 'training', module: new URL('./selections/select.js', import.meta.url) };
const CHECK: Task<typeof check> = { lane: 'alerts', module: new URL('./checks/check.js', import.meta.url) };

export const spectralJobs: Record<string, JobHandler> = {
  'spectral-model': ({ threads }, job, options) => threads.run(TRAIN, job, options),
  'spectral-transfer': ({ threads }, job, options) => threads.run(TRANSFER, job, options),
  async 'spectral-selection'({ db, views, threads }, job, options) {
    const view = job.programId === null ? null : await views.latest(await programById(db, job.programId));
    await threads.run(SELECT, { job, table: view?.dataset.table }, options);
  },
  async 'spectral-check'({ db, views, threads, reactions }, job, options) {
    // A change that saw this job waiting queued no check of its own. Taking the lock waits for that change to commit.
    const view = await views.latest(await changeProgram(db, job.programId!, async (_, program) => program));
    await threads.run(CHECK, { job, view: sendView(view), reactions }, options);
  },
};
