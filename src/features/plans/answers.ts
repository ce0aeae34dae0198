import type { FastifyReply } from 'fastify';
import type { Program } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { negotiateReader } from '../../http/language.ts';
import { acceptedFormat, CSV, XLSX } from '../../http/lists.ts';
import { currentHistory } from '../forecast/index.ts';
import type { ProgramNow } from './plan-now.ts';
import type { Form } from './write-plan.ts';

const MEDIA_TYPES = { json: 'application/json; charset=utf-8', csv: CSV, xlsx: XLSX };

export async function programNow({ views, threads }: Services, program: Program): Promise<ProgramNow> {
  const view = await views.latest(program);
  return { ...(await currentHistory(threads, view)), dataset: view.dataset };
}

/** Answers with a plan that `write` has written in a thread, in the form that the caller prefers. */
export async function sendPlan(reply: FastifyReply, write: (form: Form) => Promise<Uint8Array>): Promise<never> {
  const format = acceptedFormat(reply.request);
  const bytes = await write({ format, reader: negotiateReader(reply) });
  reply.type(MEDIA_TYPES[format]);
  if (format !== 'json') reply.header('content-disposition', `attachment; filename="plan.${format}"`);
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) as never;
}
