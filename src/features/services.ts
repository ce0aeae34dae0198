import type { Logger } from 'pino';
import type { Config } from '../config.ts';
import type { Database, DatabaseServer } from '../platform/database.ts';
import type { JobQueue } from '../platform/queue.ts';
import type { Threads } from '../platform/threads.ts';
import type { Views } from './dataset/views.ts';

/** What routes and jobs are handed. */
export interface Services {
  config: Config;
  log: Logger;
  db: Database;
  databaseKind: DatabaseServer['kind'];
  installation: string;
  queue: JobQueue;
  threads: Threads;
  views: Views;
  /** Sends waiting jobs to the queue now, and not at the next sweep. Call it once their transaction has ended. */
  dispatchJobs(): void;
}
