import { entriesOf, liveBatches, statementsOf } from '../../core/batches/entries.ts';
import { type Program, readLimits, readSettings } from '../../core/programs/repository.ts';
import type { Verdict } from '../../domain/records.ts';
import { createRules } from '../../domain/samples/rules.ts';
import { MIGRATIONS_FOLDER } from '../../platform/migrate.ts';
import type { TaskContext } from '../../platform/threads.ts';

const RELEASED_RULES = new URL('rules-0.2.0.js', MIGRATIONS_FOLDER).href;

/** Verdicts are not stored, so each sample is judged twice: by the released rules, and by today's. */
export default async function changedVerdicts({ db }: TaskContext, program: Program) {
  const [settings, limits] = [await readSettings(db, program), await readLimits(db, program)];
  const released: { createRules: typeof createRules } = await import(RELEASED_RULES);
  const [before, after] = [released.createRules(settings, limits), createRules(settings, limits)];

  const seen = new Set<string>();
  const changes: { id: string; from: Verdict; to: Verdict }[] = [];
  for await (const entries of entriesOf(db, await liveBatches(db, program))) {
    const ids = entries.map(({ id }) => id).filter((id) => seen.size < seen.add(id).size);
    for (const [id, statements] of await statementsOf(db, program, ids)) {
      const [from, to] = [before.judge(statements).verdict, after.judge(statements).verdict];
      if (from !== to) changes.push({ id, from, to });
    }
  }
  return changes;
}
