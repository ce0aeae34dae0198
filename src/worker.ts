import { clearAbandonedBatches } from './core/batches/repository.ts';
import { recoverJobs, runJobs, SILENT_SECONDS } from './core/jobs/runner.ts';
import type { Services } from './core/services.ts';
import { alertJobs } from './features/alerts/index.ts';
import { expireCorrections } from './features/corrections/index.ts';
import { scheduleDueTrainings, trainingJob } from './features/generations/index.ts';
import { ingestJob } from './features/ingest/index.ts';
import { spectralJobs } from './features/spectral/index.ts';
import { dropOldDeliveries, scheduleDeliveries, webhookJobs } from './features/webhooks/index.ts';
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
  every(2, 'Ending expired corrections', () => expireCorrections(services));
  every(2, 'Scheduling deliveries', () => scheduleDeliveries(db));
  every(3600, 'Clearing old deliveries', () => dropOldDeliveries(db));
  every(60, 'Scheduling trainings', () => scheduleDueTrainings(db));
  every(600, 'Clearing abandoned batches', () => clearAbandonedBatches(db, ABANDONED_SECONDS));
  every(3600, 'Clearing old files', () => dropOldHeldFiles(db));
  if (services.databaseKind === 'embedded') every(300, 'Vacuuming', () => vacuumAndCheckpoint(db));
}
