import { entriesOf, liveBatches } from '../../core/batches/entries.ts';
import { type Program, readRules } from '../../core/programs/repository.ts';
import type { Dataset } from '../../domain/columnar/dataset.ts';
import { findRow, MISSING } from '../../domain/columnar/sample-table.ts';
import { type Linked, matchLines, progressOf } from '../../domain/plans/progress.ts';
import type { Database } from '../../platform/database.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { linkedBatches, type PlanRow, readDraft, requireLatest } from './repository.ts';

interface Input {
  program: Program;
  dataset: Dataset;
  plan: PlanRow;
}

/** The latest revision, and the samples of the plan's live batches in order of date, each with its line. */
export async function readMatches(db: Database, { program, dataset, plan }: Input, seen?: number) {
  const { revision } = await requireLatest(db, plan, seen);
  const draft = await readDraft(db, plan, revision);
  const ids = new Set(await linkedBatches(db, plan));
  const batches = (await liveBatches(db, program)).filter(({ id }) => ids.has(id));
  const linked = new Map<number, Linked>();
  for await (const entries of entriesOf(db, batches)) {
    for (const { id, strategy } of entries) {
      const row = findRow(dataset.table, id);
      if (row !== MISSING) linked.set(row, { row, strategy: strategy ?? linked.get(row)?.strategy });
    }
  }
  const inOrder = [...linked.values()].sort((a, b) => a.row - b.row);
  const matches = matchLines(draft, dataset, (await readRules(db, program)).attributes, inOrder);
  return { revision, draft, batches: batches.map(({ id }) => id), matches };
}

export default async function readProgress({ db }: TaskContext, input: Input) {
  const { revision, draft, batches, matches } = await readMatches(db, input);
  return { revision, batches, ...progressOf(draft, input.dataset, matches) };
}
