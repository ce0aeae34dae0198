import { isDeepStrictEqual } from 'node:util';
import type { Actor } from '../../core/audit.ts';
import { changeProgram, insertLimits, readLimits } from '../../core/programs/repository.ts';
import { reportVerdictChanges } from '../../core/programs/verdict-changes.ts';
import type { Services } from '../../core/services.ts';
import type { LegalLimit } from '../../domain/samples/legal-limits.ts';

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
    const { program: after, job } = await services.commitChange(tx, before, {
      action: 'limits.changed',
      actor,
      reason,
      affects: 'rules',
      affectsAlerts: true,
      async write(program) {
        await insertLimits(tx, program, limits);
        const details = { version: program.version, limits: limits.length, previousLimits: previous.length };
        return { subject: program.name, details };
      },
    });
    return { before, after, job };
  });
  return { limits: limits.length, changed: await reportVerdictChanges(services, before, after, actor), job };
}
