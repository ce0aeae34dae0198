import type { Database } from '../../platform/database.ts';
import type { Program } from './repository.ts';

export async function noteVersion(tx: Database, { id: programId, version, generation }: Program): Promise<void> {
  await tx.insertInto('programVersions').values({ programId, version, generation }).execute();
}

/** The program at an earlier version. Its rules are named by that version, since caches are keyed by them. */
export function programAt(program: Program, { version, generation }: Pick<Program, 'version' | 'generation'>): Program {
  return { ...program, version, generation, rulesVersion: Math.min(version, program.rulesVersion) };
}

const versionsOf = (db: Database, { id, version }: Program) =>
  db
    .selectFrom('programVersions')
    .select(['version', 'generation', 'beganAt'])
    .where('programId', '=', id)
    .where('version', '<=', version)
    .orderBy('version', 'desc')
    .limit(1);

/** The program as it stood just before a moment. */
export async function programBefore(db: Database, program: Program, moment: Date): Promise<Program> {
  const then = await versionsOf(db, program).where('beganAt', '<', moment).executeTakeFirst();
  return programAt(program, then ?? { version: 0, generation: null });
}

export async function versionBeganAt(db: Database, program: Program): Promise<Date> {
  return (await versionsOf(db, program).executeTakeFirst())?.beganAt ?? program.createdAt;
}
