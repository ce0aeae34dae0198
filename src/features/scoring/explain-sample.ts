import type { Program } from '../../core/programs/repository.ts';
import type { Statement } from '../../domain/samples/merge.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { openScorer } from './scorer.ts';

export default async function explainSample(
  { db }: TaskContext,
  { program, statements }: { program: Program; statements: Statement[] },
) {
  const { rules, score } = await openScorer(db, program);
  return (await score([rules.judge(statements)])).reasonsAt(0);
}
