import type { FastifyReply } from 'fastify';
import { polledProgram } from '../../core/programs/polled.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { answerFromView } from '../../core/views/polling.ts';
import type { View } from '../../core/views/views.ts';
import { callerHas, notModified } from '../../http/etag.ts';
import { readAlertPart, revisionOf } from './repository.ts';

/** Answers with 304 if neither the program nor its alerts have changed since the caller last asked. */
export async function answerFromAlerts<Answer>(
  services: Services,
  reply: FastifyReply,
  answer: (program: Program) => Promise<Answer>,
): Promise<Answer | null> {
  const { db, installation } = services;
  const program = await polledProgram(services, reply.request);
  const state = `${installation} ${program.version} ${await revisionOf(db, program.id)}`;
  if (!callerHas(reply, state)) return answer(program);
  return notModified(reply);
}

/** As `answerFromView`. If the caller names an alert, `answer` is also given the ids of the samples that it covers. */
export function answerWithinAlert<Answer>(
  services: Services,
  reply: FastifyReply,
  alert: string | undefined,
  answer: (view: View, ids?: string[]) => Promise<Answer>,
): Promise<Answer | null> {
  if (alert === undefined) return answerFromView(services, reply, answer);
  return answerFromAlerts(services, reply, async (program) =>
    answer(await services.views.latest(program), await readAlertPart(services.db, program.id, alert, 'samples')),
  );
}
