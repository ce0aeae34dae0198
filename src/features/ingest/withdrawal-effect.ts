import { idsIn, inPieces, statementsOf } from '../../core/batches/entries.ts';
import { type Program, readRules } from '../../core/programs/repository.ts';
import { FAIL, idAt, type SampleTable } from '../../domain/columnar/sample-table.ts';
import { type ClearedFailure, clearedFailures } from '../../domain/samples/cleared-failures.ts';
import type { TaskContext } from '../../platform/threads.ts';

interface Input {
  /** As it was with the batch. */
  program: Program;
  table: SampleTable;
  batch: string;
}

/** The failures that go with a withdrawn batch, in order of date and id. */
export default async function withdrawalEffect({ db }: TaskContext, { program, table, batch }: Input) {
  const failing: string[] = [];
  for (let row = 0; row < table.count; row++) if (table.samples.verdict[row] === FAIL) failing.push(idAt(table, row));
  const carried = new Set(failing.length > 0 ? await idsIn(db, batch) : []);
  const rules = await readRules(db, program);
  const cleared: ClearedFailure[] = [];
  for (const ids of inPieces(failing.filter((id) => carried.has(id)))) {
    const stored = await statementsOf(db, program, ids);
    for (const statements of ids.map((id) => stored.get(id)!)) {
      const rest = statements.filter((statement) => statement.batch !== batch);
      cleared.push(...clearedFailures([rules.judge(statements)], rest.length > 0 ? rules.judge(rest) : undefined));
    }
  }
  return cleared;
}
