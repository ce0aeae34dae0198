import type { FastifyReply } from 'fastify';
import { callerHas, notModified } from '../../http/etag.ts';

import type { Services } from '../services.ts';
import type { View } from './views.ts';

/** Answers from the program's view, or with 304 if the program has not changed since the caller last asked. */
export async function answerFromView<Answer>(
  { currentProgram, views, installation }: Services,
  reply: FastifyReply,
  answer: (view: View) => Answer | Promise<Answer>,
): Promise<Answer | null> {
  const program = await currentProgram((reply.request.params as { name: string }).name);
  if (!callerHas(reply, `${installation} ${program.version}`)) return answer(await views.latest(program));
  return notModified(reply);
}
