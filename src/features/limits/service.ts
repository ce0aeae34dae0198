import { isDeepStrictEqual } from 'node:util';
import type { LegalLimit } from '../../domain/samples/legal-limits.ts';
import { FAIL, type SampleTable } from '../../domain/table/sample-table.ts';
import { type Actor, record } from '../audit/repository.ts';
import { trainIfDue } from '../generations/scheduling.ts';
import { changeProgram, insertLimits, raiseVersion, readLimits } from '../programs/repository.ts';
import type { Services } from '../services.ts';

/** Limits change no sample's place in the table, so the two line up. */
function changedVerdicts(before: SampleTable, after: SampleTable) {
  const count = (part: 'samples' | 'results', counts: (was: number, is: number) => boolean) =>
    before[part].verdict.reduce((sum, was, index) => sum + Number(counts(was, after[part].verdict[index]!)), 0);
  return {
    results: count('results', (was, is) => was !== is),
    samples: count('samples', (was, is) => was !== is),
    nowFailing: count('samples', (was, is) => was !== FAIL && is === FAIL),
    noLongerFailing: count('samples', (was, is) => was === FAIL && is !== FAIL),
  };
}

export async function replaceLimits(
  { db, views, config }: Services,
  programId: number,
  limits: LegalLimit[],
  actor: Actor,
  reason?: string,
) {
  const { before, after, job } = await changeProgram(db, programId, async (tx, before) => {
    const previous = await readLimits(tx, before);
    if (isDeepStrictEqual(previous, limits)) return { before, after: before, job: null };
    const after = await raiseVersion(tx, before, 'rules');
    await insertLimits(tx, after, limits);
    const details = { version: after.version, limits: limits.length, previousLimits: previous.length };
    await record(tx, { programId, actor, action: 'limits.changed', subject: after.name, reason, details });
    return { before, after, job: await trainIfDue(tx, after, config.quietSeconds) };
  });
  const earlier = await views.exactly(before);
  const later = await views.exactly(after);
  return { limits: limits.length, changed: changedVerdicts(earlier.dataset.table, later.dataset.table), job };
}
