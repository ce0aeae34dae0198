import { batchesWithdrawnSince, entriesOf, liveBatches, ROWS_PER_STATEMENT } from '../../core/batches/entries.ts';
import { changeProgram, type Program, readRules } from '../../core/programs/repository.ts';
import type { Rules } from '../../domain/samples/rules.ts';
import type { Database } from '../../platform/database.ts';
import { type Content, type Examination, examine } from './examine.ts';

const MOST_TRIES = 3;

/** Whether changes since `then` could bear on these samples. Where that is slow to tell, they are taken to. */
async function hasConflict(tx: Database, now: Program, then: Program, { entries }: Content): Promise<boolean> {
  if (now.dataVersion === then.dataVersion) return false;
  if (now.rulesVersion !== then.rulesVersion) return true;
  const posted = await liveBatches(tx, now, then.version);
  const changed = [...posted, ...(await batchesWithdrawnSince(tx, now, then.version))];
  if (changed.reduce((samples, batch) => samples + batch.samples, 0) > ROWS_PER_STATEMENT) return true;
  const ids = new Set<string>();
  for await (const piece of entriesOf(tx, changed)) for (const { id } of piece) ids.add(id);
  return entries.some(({ id }) => ids.has(id));
}

/**
 * Calls `commit` under the program's lock, with an examination that holds for the program as it then is.
 * A large batch that conflicts with later changes is examined again outside the lock, where it holds nobody up.
 */
export async function withOptimisticRetry<Result>(
  db: Database,
  basis: { program: Program; rules: Rules; examination: Examination },
  commit: (tx: Database, locked: Program, examination: Examination) => Promise<Result>,
  tries = 1,
): Promise<Result> {
  const { content } = basis.examination;
  const examineAt = async (handle: Database, program: Program) => {
    const rules = program.rulesVersion === basis.program.rulesVersion ? basis.rules : await readRules(handle, program);
    return { program, rules, examination: await examine(handle, program, rules, content) };
  };
  const outcome = await changeProgram(db, basis.program.id, async (tx, locked) => {
    const conflict = await hasConflict(tx, locked, basis.program, content);
    if (conflict && tries < MOST_TRIES && content.entries.length > ROWS_PER_STATEMENT) return { locked };
    const { examination } = conflict ? await examineAt(tx, locked) : basis;
    return { result: await commit(tx, locked, examination) };
  });
  return outcome.locked
    ? withOptimisticRetry(db, await examineAt(db, outcome.locked), commit, tries + 1)
    : outcome.result;
}
