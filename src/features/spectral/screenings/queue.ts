import type { View } from '../../../core/views/views.ts';
import { findRow, MISSING } from '../../../domain/columnar/sample-table.ts';
import { VERDICTS } from '../../../domain/records.ts';
import type { Database } from '../../../platform/database.ts';
import { isAnalysed } from '../program-samples.ts';
import { outlineScreenings } from './repository.ts';

async function arrange(db: Database, { program, dataset: { table } }: View) {
  const screenings = await outlineScreenings(db, program.id);
  const queue = screenings.map((screening) => {
    const row = findRow(table, screening.sampleId);
    if (row === MISSING) return { ...screening, verdict: null, awaiting: true };
    return { ...screening, verdict: VERDICTS[table.samples.verdict[row]!]!, awaiting: !isAnalysed(table, row) };
  });
  return queue.sort((a, b) => Number(b.awaiting) - Number(a.awaiting) || Number(b.suspect) - Number(a.suspect));
}

// Any change to a screening raises the program's version, and so makes a new view.
const arranged = new WeakMap<View, Awaited<ReturnType<typeof arrange>>>();

/** The laboratory's order of work: samples that await it come first, and among those the suspects. Then the newest. */
export async function laboratoryQueue(db: Database, view: View) {
  if (!arranged.has(view)) arranged.set(view, await arrange(db, view));
  return arranged.get(view)!;
}
