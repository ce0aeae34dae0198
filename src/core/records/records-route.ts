// Shared by the routes that score, forecast or plan records without storing them.
import type { FastifyRequest } from 'fastify';
import Type from 'typebox';
import { isPacked } from '../../formats/sent-file.ts';
import { fileQuery, RecordsUpload, takesDefaults } from '../../http/record-schemas.ts';
import { Closed, Flag, ProgramParams } from '../../http/schemas.ts';
import { sentFile } from '../../http/uploads.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { readSettings, requireProgram } from '../programs/repository.ts';
import type { Services } from '../services.ts';
import type { RecordsInput } from './unstored-records.ts';

/** Larger bodies go to the threads for bulk work, where they hold up no dashboard. */
const LARGEST_QUICK_UPLOAD = 2 ** 16;

export const takesRecords = { bodyLimit: 50 * 2 ** 20, config: { upload: RecordsUpload } };

export const recordsSchema = {
  'x-role': 'viewer',
  params: ProgramParams,
  querystring: Closed(
    {
      ...fileQuery,
      explain: Type.Optional(Flag('Add `reasons`.')),
      features: Type.Optional(Flag('Add each sample’s row of input to the ONNX model.')),
    },
    takesDefaults,
  ),
} as const;

/** Hands the request's records to `module` in a thread. */
export async function answerRecords<Run extends (context: TaskContext, input: RecordsInput) => Promise<unknown>>(
  { db, threads }: Services,
  module: URL,
  request: FastifyRequest & { params: { name: string }; query: RecordsInput['query'] },
): Promise<Awaited<ReturnType<Run>>> {
  const [program, file] = [await requireProgram(db, request.params.name), await sentFile(request)];
  const input: RecordsInput = { program, settings: await readSettings(db, program), file, query: { ...request.query } };
  const isLarge = file.bytes.length > LARGEST_QUICK_UPLOAD || isPacked(file.bytes);
  return threads.run<Run>({ lane: isLarge ? 'bulk' : 'query', module }, input);
}
