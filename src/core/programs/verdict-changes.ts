import Type from 'typebox';
import { FAIL, idAt, type SampleTable } from '../../domain/columnar/sample-table.ts';
import { Count, Nullable, Text } from '../../http/schemas.ts';
import { type Actor, record } from '../audit.ts';
import type { Services } from '../services.ts';
import type { Program } from './repository.ts';

export const VerdictChanges = Type.Object(
  {
    results: Nullable(Count('Null where the change also merged or parted results.')),
    samples: Count(),
    nowFailing: Count('Samples.'),
    noLongerFailing: Type.Array(Text(), { description: 'The ids of those samples.' }),
  },
  { description: 'How many verdicts changed.' },
);

const differing = (a: Uint8Array, b: Uint8Array) => [...a.keys()].filter((index) => a[index] !== b[index]);

/** A change of rules does not reorder samples, so both tables have the same rows. */
export function compareVerdicts(before: SampleTable, after: SampleTable) {
  const rows = differing(before.samples.verdict, after.samples.verdict);
  const sameResults = before.resultStarts.every((start, row) => start === after.resultStarts[row]);
  return {
    results: sameResults ? differing(before.results.verdict, after.results.verdict).length : null,
    samples: rows.length,
    nowFailing: rows.filter((row) => after.samples.verdict[row] === FAIL).length,
    noLongerFailing: rows.filter((row) => before.samples.verdict[row] === FAIL).map((row) => idAt(before, row)),
  };
}

/** Works out what one change of rules did to the stored verdicts, and audits it. */
export async function reportVerdictChanges({ db, views }: Services, before: Program, after: Program, actor: Actor) {
  if (before.rulesVersion === after.rulesVersion) return { results: 0, samples: 0, nowFailing: 0, noLongerFailing: [] };
  const earlier = await views.exactly(before);
  const changed = compareVerdicts(earlier.dataset.table, (await views.exactly(after)).dataset.table);
  if (changed.samples > 0 || changed.results) {
    const details = { version: after.version, ...changed };
    await record(db, { programId: after.id, actor, action: 'verdicts.changed', subject: after.name, details });
  }
  return changed;
}
