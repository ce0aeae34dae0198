import { isDeepStrictEqual } from 'node:util';
import type { LegalLimit } from '../../domain/samples/legal-limits.ts';
import { scanSoon } from '../alerts/scheduling.ts';
import { type Actor, record } from '../audit/repository.ts';
import { reportVerdictChanges } from '../dataset/verdict-changes.ts';
import { trainIfDue } from '../generations/scheduling.ts';
import { changeProgram, insertLimits, raiseVersion, readLimits } from '../programs/repository.ts';
import type { Services } from '../services.ts';

export async function replaceLimits(
  services: Services,
  programId: number,
  limits: LegalLimit[],
  actor: Actor,
  reason?: string,
) {
  const { before, after, job } = await changeProgram(services.db, programId, async (tx, before) => {
    const previous = await readLimits(tx, before);
    if (isDeepStrictEqual(previous, limits)) return { before, after: before, job: null };
    const after = await raiseVersion(tx, before, 'rules');
    await insertLimits(tx, after, limits);
    const details = { version: after.version, limits: limits.length, previousLimits: previous.length };
    await record(tx, { programId, actor, action: 'limits.changed', subject: after.name, reason, details });
    await scanSoon(tx, programId);
    return { before, after, job: await trainIfDue(tx, after, services.config.quietSeconds) };
  });
  return { limits: limits.length, changed: await reportVerdictChanges(services, before, after, actor), job };
}
