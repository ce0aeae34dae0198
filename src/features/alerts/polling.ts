import type { FastifyReply } from 'fastify';
import { callerHas } from '../../http/etag.ts';
import { type Program, requireProgram } from '../programs/repository.ts';
import type { Services } from '../services.ts';
import { revisionOf } from './repository.ts';

/** Answers with 304 if neither the program nor its alerts have changed since the caller last asked. */
export async function answerFromAlerts<Answer>(
  { db, installation }: Services,
  reply: FastifyReply,
  answer: (program: Program) => Promise<Answer>,
): Promise<Answer | null> {
  const program = await requireProgram(db, (reply.request.params as { name: string }).name);
  const state = `${installation} ${program.version} ${await revisionOf(db, program.id)}`;
  if (!callerHas(reply, state)) return answer(program);
  await reply.code(304).send();
  return null;
}
