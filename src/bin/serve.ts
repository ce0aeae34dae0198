import type { Config } from '../config.ts';
import { createLog } from '../platform/log.ts';
import { type Duties, startService } from '../service.ts';
import { Closers, openDatabase } from '../wiring.ts';

const MAX_DRAIN_MS = 25_000;

/** Lets open requests finish, hands running jobs back, and closes the database. */
export function stopOnSignal(stop: () => Promise<void>): void {
  let stopping = false;
  const onSignal = () => {
    // Under npm, one Ctrl+C arrives twice: from the terminal, and forwarded by npm.
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), MAX_DRAIN_MS);
    stop().then(
      () => process.exit(0),
      (error: Error) => {
        console.error(`tierwatch: ${error.message}`);
        process.exit(1);
      },
    );
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, onSignal);
}

export async function serve(config: Config, duties: Duties): Promise<void> {
  if (!config.databaseUrl && !(duties.api && duties.worker)) {
    throw new Error('A separate worker needs DATABASE_URL: the embedded database serves one process.');
  }
  const { url, adminKey, stop } = await startService(config, duties);
  stopOnSignal(stop);
  if (adminKey) console.log(`Admin key (shown this once, so keep it): ${adminKey}`);
  console.log(url ? `Tierwatch is at ${url}, and its API is described at ${url}/docs` : 'The worker is running.');
}

export async function migrate(config: Config): Promise<void> {
  const closers = new Closers();
  try {
    const { applied } = await openDatabase(config, createLog(config.logLevel), closers);
    console.log(applied.length > 0 ? `Applied ${applied.join(', ')}.` : 'The database is up to date.');
  } finally {
    await closers.close();
  }
}
