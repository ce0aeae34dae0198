import { type Reader, wordAll } from '../messages/index.ts';
import type { TaskContext } from '../platform/threads.ts';

/** Runs another task, and gives its value as the bytes of a JSON answer. */
export default async function writeAnswer(
  context: TaskContext,
  { module, input, reader }: { module: string; input: unknown; reader: Reader },
): Promise<Uint8Array> {
  const { default: task } = await import(module);
  return new TextEncoder().encode(JSON.stringify(wordAll(await task(context, input), reader)));
}
