import type { Statement } from '../../domain/samples/merge.ts';
import type { TaskContext } from '../../platform/threads.ts';
import type { Program } from '../programs/repository.ts';
import { openScorer } from './scorer.ts';

export default async function explainSample(
  { db }: TaskContext,
  { program, statements }: { program: Program; statements: Statement[] },
) {
  const { rules, score } = await openScorer(db, program);
  return (await score([rules.judge(statements)])).reasonsAt(0);
}
