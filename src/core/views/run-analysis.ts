import type { TaskContext } from '../../platform/threads.ts';
import { receiveView, type SentView } from './sent-view.ts';

export default async function runAnalysis(
  { db }: TaskContext,
  { module, name, view, question }: { module: string; name: string; view: SentView; question: object },
): Promise<object> {
  return (await import(module))[name](await receiveView(db, view), question);
}
