import type { View } from '../../../core/views/views.ts';
import { idAt } from '../../../domain/columnar/sample-table.ts';
import { VERDICTS } from '../../../domain/records.ts';
import type { Database } from '../../../platform/database.ts';
import { outlineScreenings } from './repository.ts';

async function arrange(db: Database, { program, dataset: { table } }: View) {
  const screenings = await outlineScreenings(db, program.id);
  const rows = new Map<string, number | null>(screenings.map(({ sampleId }) => [sampleId, null]));
  for (let row = 0; rows.size > 0 && row < table.count; row++) {
    const id = idAt(table, row);
    if (rows.has(id)) rows.set(id, row);
  }
  const queue = screenings.map((screening) => {
    const row = rows.get(screening.sampleId) ?? null;
    if (row === null) return { ...screening, verdict: null, awaiting: true };
    const verdict = VERDICTS[table.samples.verdict[row]!]!;
    const hasResults = table.samples.resultCount[row]! > 0;
    return { ...screening, verdict, awaiting: verdict === 'unjudged' && !hasResults };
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
