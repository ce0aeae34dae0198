import { statementsOf } from '../../core/batches/entries.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { openScorer } from './scorer.ts';

export default async function explainSample({ db }: TaskContext, { program, id }: { program: Program; id: string }) {
  const { rules, score } = await openScorer(db, program);
  const statements = (await statementsOf(db, program, [id])).get(id)!;
  return (await score([rules.judge(statements)])).reasonsAt(0);
}
