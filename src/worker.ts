import { alertJobs } from './features/alerts/jobs.ts';
import { expireCorrections } from './features/corrections/service.ts';
import { trainingJob } from './features/generations/job.ts';
import { scheduleDueTrainings } from './features/generations/scheduling.ts';
import { clearAbandonedBatches } from './features/ingest/repository.ts';
import { ingestJob } from './features/ingest/service.ts';
import { recoverJobs, runJobs, SILENT_SECONDS } from './features/jobs/runner.ts';
import type { Services } from './features/services.ts';
import { spectralJobs } from './features/spectral/jobs.ts';
import { dropOldDeliveries, scheduleDeliveries } from './features/webhooks/deliveries.ts';
import { webhookJobs } from './features/webhooks/jobs.ts';
import { vacuumAndCheckpoint } from './platform/embedded/vacuum.ts';
import { dropOldHeldFiles } from './platform/held-files.ts';
import { periodically } from './platform/periodic.ts';
import type { Closers } from './wiring.ts';

const ABANDONED_SECONDS = 3600;

/** For a process that has the database to itself: whatever is unfinished was left by one that has ended. */
export async function clearUpAfterLastRun({ db }: Services): Promise<void> {
  await recoverJobs(db, 0);
  await clearAbandonedBatches(db, 0);
}

/** Runs jobs and chores. Any number of processes may do so at once. */
export function startWorker(services: Services, closers: Closers): void {
  const { db, log } = services;
  const jobs = runJobs(services, {
    train: trainingJob,
    ingest: ingestJob,
    ...alertJobs,
    ...webhookJobs,
    ...spectralJobs,
  });
  closers.add(() => jobs.stop());

  function every(seconds: number, name: string, work: () => Promise<void>): void {
    const chore = periodically(name, seconds, log, work);
    chore.trigger();
    closers.add(() => chore.stop());
  }
  every(5, 'Recovering jobs', () => recoverJobs(db, SILENT_SECONDS));
  every(2, 'Ending expired corrections', () => expireCorrections(db));
  every(2, 'Scheduling deliveries', () => scheduleDeliveries(db));
  every(3600, 'Clearing old deliveries', () => dropOldDeliveries(db));
  every(60, 'Scheduling trainings', () => scheduleDueTrainings(db));
  every(600, 'Clearing abandoned batches', () => clearAbandonedBatches(db, ABANDONED_SECONDS));
  every(3600, 'Clearing old files', () => dropOldHeldFiles(db));
  if (services.databaseKind === 'embedded') every(300, 'Vacuuming', () => vacuumAndCheckpoint(db));
}
