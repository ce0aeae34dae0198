import { setImmediate } from 'node:timers/promises';
import { ROWS_PER_STATEMENT } from '../../core/batches/entries.ts';
import { type Line, type NewBatch, type StagedBatch, stageBatch } from '../../core/batches/repository.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { Staged } from '../../core/views/build-view.ts';
import { buildTable, type SampleTable } from '../../domain/columnar/sample-table.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import type { TaskContext } from '../../platform/threads.ts';

/** Few enough that the database seldom waits for its next statement. */
const SAMPLES_PER_TURN = 250;

/** From the text that is stored, so that a view is the same as one built from the database. */
async function tabulateInTurns(lines: Line[], rules: Rules): Promise<SampleTable[]> {
  const tables = [];
  for (let start = 0; start < lines.length; start += SAMPLES_PER_TURN) {
    await setImmediate();
    const samples = lines.slice(start, start + SAMPLES_PER_TURN).map(({ json }) => rules.judgeAlone(JSON.parse(json)));
    tables.push(buildTable(samples, rules));
  }
  return tables;
}

/** Stages a batch. A large one is judged while the database writes it, and handed over for the next view. */
export async function stageForView(
  { db, report, handOver }: TaskContext,
  { program, rules }: { program: Program; rules: Rules },
  batch: NewBatch,
  lines: Line[],
): Promise<StagedBatch> {
  const staging = stageBatch(db, batch, lines, (share) => report(0.4 + 0.55 * share));
  if (lines.length <= ROWS_PER_STATEMENT) return staging;
  const [staged, tables] = await Promise.all([staging, tabulateInTurns(lines, rules)]);
  await handOver({ number: staged.number, tables, rulesVersion: program.rulesVersion } satisfies Staged);
  return staged;
}
