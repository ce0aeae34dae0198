import { clearAbandonedBatches, dropOldIdempotencyKeys } from './core/batches/repository.ts';
import { dropOldDeliveries } from './core/deliveries/repository.ts';
import { sendDeliveries } from './core/deliveries/sender.ts';
import { pruneGenerations } from './core/generations/pruning.ts';
import { dropOldJobs } from './core/jobs/repository.ts';
import { recoverJobs, runJobs } from './core/jobs/runner.ts';
import type { Services } from './core/services.ts';
import { alertJobs } from './features/alerts/index.ts';
import { expireCorrections } from './features/corrections/index.ts';
import { scheduleDueTrainings, trainingJob } from './features/generations/index.ts';
import { ingestJob } from './features/ingest/index.ts';
import { mailChannel } from './features/mail/index.ts';
import { spectralJobs } from './features/spectral/index.ts';
import { webhookChannel } from './features/webhooks/index.ts';
import { dropExpiredBlobs } from './platform/blobs.ts';
import { vacuumAndCheckpoint } from './platform/embedded/vacuum.ts';
import { periodically } from './platform/periodic.ts';
import type { Closers } from './wiring.ts';

const ABANDONED_SECONDS = 3600;

/** For a process that has the database to itself: whatever is unfinished was left by one that has ended. */
export async function clearUpAfterLastRun({ db }: Services): Promise<void> {
  await recoverJobs(db, 0);
  await clearAbandonedBatches(db, 0);
}

/** Runs jobs, deliveries and maintenance. Any number of processes may do so at once. */
export function startWorker(services: Services, closers: Closers): void {
  const { db, log, config } = services;
  const channels = [webhookChannel(services), ...(config.mail ? [mailChannel(services, config.mail)] : [])];
  const senders = channels.map((channel) => sendDeliveries(services, channel));
  closers.add(() => Promise.all(senders.map((sender) => sender.stop())));
  const jobs = runJobs(services, { train: trainingJob, ingest: ingestJob, ...alertJobs, ...spectralJobs });
  closers.add(() => jobs.stop());

  function every(seconds: number, name: string, work: () => Promise<void>): void {
    const periodic = periodically(name, seconds, log, work);
    periodic.trigger();
    closers.add(() => periodic.stop());
  }
  every(5, 'Recovering jobs', () => recoverJobs(db));
  every(2, 'Ending expired corrections', () => expireCorrections(services));
  every(3600, 'Clearing old jobs', () => dropOldJobs(db));
  every(3600, 'Clearing old idempotency keys', () => dropOldIdempotencyKeys(db));
  every(3600, 'Clearing old deliveries', () => dropOldDeliveries(db));
  every(3600, 'Clearing old generations', () => pruneGenerations(db));
  every(60, 'Scheduling trainings', () => scheduleDueTrainings(db));
  every(600, 'Clearing abandoned batches', () => clearAbandonedBatches(db, ABANDONED_SECONDS));
  every(3600, 'Clearing old files', () => dropExpiredBlobs(db));
  if (services.databaseKind === 'embedded') {
    // Not at the start, where it would take turns with the first reads.
    const vacuum = periodically('Vacuuming', 300, log, () => vacuumAndCheckpoint(db));
    closers.add(() => vacuum.stop());
  }
}
