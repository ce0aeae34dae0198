import type { Logger } from 'pino';
import type { Config } from '../config.ts';
import type { Caller } from '../http/access.ts';
import type { Database, DatabaseServer } from '../platform/database.ts';
import type { JobQueue } from '../platform/queue.ts';
import type { Threads } from '../platform/threads.ts';
import type { CommitChange, Reactions } from './programs/changes.ts';
import type { Program } from './programs/repository.ts';
import type { Views } from './views/views.ts';

/** The dependencies of routes and jobs. */
export interface Services {
  config: Config;
  log: Logger;
  db: Database;
  databaseKind: DatabaseServer['kind'];
  installation: string;
  queue: JobQueue;
  threads: Threads;
  views: Views;
  commitChange: CommitChange;
  /** For a thread to load its own `commitChange` with. */
  reactions: Reactions;
  /** Who holds a key. If that takes a read, it brings the named program with it. */
  identify(key: string, programName?: string): Promise<{ caller: Caller; program?: Program } | undefined>;
  /** As `requireProgram`. Routes that are polled reach it through `polledProgram`. */
  currentProgram(name: string): Promise<Program>;
  /** Sends waiting jobs to the queue now, and not at the next sweep. Call it once their transaction has ended. */
  dispatchJobs(): void;
}
