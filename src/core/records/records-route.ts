// Shared by the routes that score, forecast or plan records without storing them.
import type { FastifyReply, FastifyRequest } from 'fastify';
import Type from 'typebox';
import { fileQuery, RecordsUpload, takesDefaults } from '../../http/record-schemas.ts';
import { Closed, Flag } from '../../http/schemas.ts';
import { sizedFor } from '../../http/tasks.ts';
import { answerInThread } from '../../http/thread-answers.ts';
import { sentFile } from '../../http/uploads.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { type Program, readSettings, requireProgram } from '../programs/repository.ts';
import type { Services } from '../services.ts';
import type { RecordsInput } from './unstored-records.ts';

export const takesRecords = { bodyLimit: 50 * 2 ** 20, upload: RecordsUpload };

export const recordsSchema = {
  role: 'viewer',
  querystring: Closed(
    {
      ...fileQuery,
      explain: Type.Optional(Flag('Add `reasons`.')),
      features: Type.Optional(Flag('Add each sample’s row of input to the ONNX model.')),
    },
    takesDefaults,
  ),
} as const;

/** Hands the request's records to `module` in a thread, with whatever else `more` gives. */
export async function answerRecords<Run extends (context: TaskContext, input: never) => Promise<unknown>>(
  { db, threads }: Services,
  module: URL,
  request: FastifyRequest & { params: { name: string }; query: RecordsInput['query'] },
  reply: FastifyReply,
  more?: (program: Program) => Promise<object>,
): Promise<Awaited<ReturnType<Run>>> {
  const [program, file] = [await requireProgram(db, request.params.name), await sentFile(request)];
  const input: RecordsInput = { program, settings: await readSettings(db, program), file, query: { ...request.query } };
  const lane = sizedFor({ lane: 'query', module }, [file]).lane === 'query' ? 'query' : 'large-scoring';
  return answerInThread<Run>(threads, reply, { lane, module }, { ...input, ...(await more?.(program)) } as never);
}
