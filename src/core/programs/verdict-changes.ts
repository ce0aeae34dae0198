import Type from 'typebox';
import { analyteCount, hasNonDetects, panelAt } from '../../domain/columnar/panels.ts';
import { FAIL, idAt, PASS, type SampleTable } from '../../domain/columnar/sample-table.ts';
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

const differing = (a: Uint8Array | number[], b: Uint8Array | number[]) =>
  [...a.keys()].filter((index) => a[index] !== b[index]);

/** A sample's verdicts, with its non-detects, in the order of its analytes. */
function verdictsOf(table: SampleTable, row: number): number[] {
  const { panels, resultStarts, analytes, results } = table;
  const found = [...results.verdict.subarray(resultStarts[row], resultStarts[row + 1])];
  if (!hasNonDetects(table, row)) return found;
  const codes = analytes.codes.subarray(resultStarts[row], resultStarts[row + 1]);
  return Array.from(panelAt(panels, panels.ofSample[row]!).analyte, (code) => found[codes.indexOf(code)] ?? PASS);
}

const allPass = ({ results, resultStarts }: SampleTable, row: number) =>
  results.verdict.subarray(resultStarts[row], resultStarts[row + 1]).every((verdict) => verdict === PASS);

function changedResults(before: SampleTable, after: SampleTable): number | null {
  let changed = 0;
  for (let row = 0; row < before.count; row++) {
    if (analyteCount(before, row) !== analyteCount(after, row)) return null;
    if (allPass(before, row) && allPass(after, row)) continue;
    changed += differing(verdictsOf(before, row), verdictsOf(after, row)).length;
  }
  return changed;
}

/** A change of rules does not reorder samples, so both tables have the same rows. */
export function compareVerdicts(before: SampleTable, after: SampleTable) {
  const rows = differing(before.samples.verdict, after.samples.verdict);
  return {
    results: changedResults(before, after),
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
