import { say } from '../../messages/index.ts';
import type { Database } from '../../platform/database.ts';
import { Problem } from '../../platform/problem.ts';
import { foldText } from '../../text/fold.ts';
import type { Actor } from '../audit.ts';
import { type Program, readSettings } from './repository.ts';

/** A person has a new key at each sign-in, and may hold several, so people are told apart by name. */
export async function requireSecondExpert(db: Database, program: Program, author: string, approver: Actor) {
  if (foldText(author) === foldText(approver.name) && (await readSettings(db, program)).requireApproval)
    throw new Problem(403, 'own-work', say('own-work'));
}
