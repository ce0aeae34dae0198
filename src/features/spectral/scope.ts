import { requireProgram } from '../../core/programs/repository.ts';
import { type Caller, mayReach } from '../../http/access.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';

function refuseOthers(caller: Caller, program: string): void {
  if (!mayReach(caller, program)) throw new Problem(403, 'forbidden', say('key-for-other-program', { program }));
}

/** The id of the program that an upload belongs to, or null for none. */
export async function owningProgram(db: Database, caller: Caller, named?: string): Promise<number | null> {
  if (named === undefined && caller.programs === null) return null;
  const name = named ?? (caller.programs!.length === 1 ? caller.programs![0] : undefined);
  if (name === undefined) throw invalidAt('/program', say('name-the-program', { programs: caller.programs! }));
  refuseOthers(caller, name);
  return (await requireProgram(db, name)).id;
}

/** The programs whose datasets and models a list shows. Null for everything, even what belongs to none. */
export async function listedPrograms(db: Database, caller: Caller, named?: string): Promise<string[] | null> {
  if (named === undefined) return caller.programs;
  refuseOthers(caller, named);
  return [(await requireProgram(db, named)).name];
}
