import type { FastifyReply } from 'fastify';
import type { Task, TaskFunction, Threads } from '../platform/threads.ts';
import { negotiateReader } from './language.ts';
import { runForCaller } from './tasks.ts';
import type writeAnswer from './write-answer.ts';

const WRITE_ANSWER = new URL('./write-answer.js', import.meta.url);

/**
 * Answers with a task's value, worded and written as JSON in the task's thread. It is typed as that value, for the route's
 * schema to check. The schema does not filter it, so the task must give only the members that are declared.
 */
export async function answerInThread<Run extends TaskFunction>(
  threads: Threads,
  reply: FastifyReply,
  { lane, module }: Task<Run>,
  input: Parameters<Run>[1],
): Promise<Awaited<ReturnType<Run>>> {
  const request = { module: module.href, input, reader: negotiateReader(reply) };
  const json = await runForCaller<typeof writeAnswer>(threads, reply, { lane, module: WRITE_ANSWER }, request);
  reply.type('application/json; charset=utf-8');
  return Buffer.from(json.buffer, json.byteOffset, json.length) as never;
}
