import type { FastifyReply } from 'fastify';
import { callerHas, notModified } from '../../http/etag.ts';
import { polledProgram } from '../programs/polled.ts';
import type { Services } from '../services.ts';
import type { View } from './views.ts';

/** Answers from the program's view, or with 304 if the program has not changed since the caller last asked. */
export async function answerFromView<Answer>(
  services: Services,
  reply: FastifyReply,
  answer: (view: View) => Answer | Promise<Answer>,
): Promise<Answer | null> {
  const { views, installation } = services;
  const program = await polledProgram(services, reply.request);
  if (!callerHas(reply, `${installation} ${program.version}`)) return answer(await views.latest(program));
  return notModified(reply);
}
