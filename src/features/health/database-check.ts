import { sql } from 'kysely';
import { type Database, isDiskFull } from '../../platform/database.ts';

export const DATABASE_FAULTS = ['out-of-reach', 'disk-full'] as const;
export type DatabaseFault = (typeof DATABASE_FAULTS)[number];

/** Anybody may ask whether the service is ready, so a write is tried no more often than this. */
const PAUSE_MS = 1000;

/** Tests the disk: these rows overflow `work_mem` into a temporary file, which leaves nothing to log or vacuum. */
const TRIAL_WRITE = sql`set local work_mem = '64kB'; select count(*) from generate_series(1, 10000)`;

/** Gives a check that names what is wrong with the database, if anything is. */
export function databaseCheck(db: Database): () => Promise<DatabaseFault | undefined> {
  let trial: { at: number; isFull: Promise<boolean> } | undefined;
  return async () => {
    try {
      await sql`select 1`.execute(db);
    } catch (error) {
      return isDiskFull(error) ? 'disk-full' : 'out-of-reach';
    }
    if (!trial || performance.now() - trial.at > PAUSE_MS) {
      trial = { at: performance.now(), isFull: TRIAL_WRITE.execute(db).then(() => false, isDiskFull) };
    }
    return (await trial.isFull) ? 'disk-full' : undefined;
  };
}
