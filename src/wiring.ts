import type { Logger } from 'pino';
import type { Config } from './config.ts';
import { dispatch } from './core/jobs/runner.ts';
import { CONVERSIONS } from './core/migrations.ts';
import { loadCommitChange } from './core/programs/changes.ts';
import { programReader } from './core/programs/repository.ts';
import type { Services } from './core/services.ts';
import { createViews } from './core/views/views.ts';
import { createIdentifier } from './features/keys/index.ts';
import { connect, externalServer, markInUse } from './platform/database.ts';
import { embeddedServer } from './platform/embedded/server.ts';
import { migrate } from './platform/migrate.ts';
import { periodically } from './platform/periodic.ts';
import { preparedReads } from './platform/prepared-reads.ts';
import { databaseQueue } from './platform/queue.ts';
import { createThreads } from './platform/threads.ts';

/** Things to close, last first. */
export class Closers {
  readonly #closers: (() => unknown)[] = [];

  add(close: () => unknown): void {
    this.#closers.push(close);
  }

  async close(): Promise<void> {
    const close = this.#closers.pop();
    if (!close) return;
    try {
      await close();
    } finally {
      await this.close();
    }
  }
}

/** Opens the embedded or the external database as it is. */
export async function reachDatabase(config: Config, log: Logger, closers: Closers) {
  const server = config.databaseUrl
    ? externalServer(config.databaseUrl)
    : await embeddedServer(config.dataDirectory, log);
  closers.add(() => server.close());
  const db = connect(server.poolConfig, markInUse);
  closers.add(() => db.destroy());
  return { server, db };
}

/** Opens the database, and brings its schema up to date. */
export async function openDatabase(config: Config, log: Logger, closers: Closers) {
  const { server, db } = await reachDatabase(config, log, closers);
  const applied = await migrate(db, CONVERSIONS);
  return { server, db, applied };
}

export async function openServices(config: Config, log: Logger, closers: Closers): Promise<Services> {
  const { server, db } = await openDatabase(config, log, closers);
  const { id: installation } = await db.selectFrom('installation').select('id').executeTakeFirstOrThrow();
  const queue = config.redisUrl
    ? (await import('./platform/redis-queue.ts')).redisQueue(config.redisUrl, installation, log)
    : databaseQueue(log);
  closers.add(() => queue.close());
  const threads = createThreads(server);
  closers.add(() => threads.close());
  const dispatcher = periodically('Sending jobs to the queue', 1, log, () => dispatch(db, queue));
  closers.add(() => dispatcher.stop());
  const polls = preparedReads(server);
  closers.add(() => polls.close());
  const views = createViews(db, threads, log, config.viewMegabytes * 2 ** 20);
  closers.add(() => views.settle());
  const reactions = { module: new URL('./reactions.js', import.meta.url).href, quietSeconds: config.quietSeconds };
  return {
    config,
    log,
    db,
    databaseKind: server.kind,
    installation,
    queue,
    threads,
    views,
    commitChange: await loadCommitChange(reactions),
    reactions,
    identify: createIdentifier(db, polls, config.adminKey),
    currentProgram: programReader(db, polls),
    dispatchJobs: dispatcher.trigger,
  };
}
