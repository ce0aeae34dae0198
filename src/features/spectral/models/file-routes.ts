import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../../core/services.ts';
import { negotiateReader } from '../../../http/language.ts';
import { acceptedFormat, CSV } from '../../../http/lists.ts';
import { routesOf } from '../../../http/routes.ts';
import { Binary, Closed, Id } from '../../../http/schemas.ts';
import { runForCaller, sizedFor } from '../../../http/tasks.ts';
import { acceptUploads, sentFile } from '../../../http/uploads.ts';
import type { Task } from '../../../platform/threads.ts';
import { sendWritten } from '../answers.ts';
import { readingQuery, Warnings } from '../reading/schemas.ts';
import { sentSpectra, TAKES_SPECTRA } from '../reading/upload.ts';
import { ById, newEntryQuery } from '../schemas.ts';
import { owningProgram } from '../scope.ts';
import type exportModel from './export.ts';
import type importModel from './import.ts';
import type predict from './predict.ts';
import { models } from './repository.ts';
import { caption, Model, ModelExport, Prediction } from './schemas.ts';

const PREDICT: Task<typeof predict> = { lane: 'query', module: new URL('./predict.js', import.meta.url) };
const EXPORT: Task<typeof exportModel> = { lane: 'heavy-read', module: new URL('./export.js', import.meta.url) };
const IMPORT: Task<typeof importModel> = { lane: 'small-upload', module: new URL('./import.js', import.meta.url) };

const Predictions = Type.Object({ model: Id(), ...caption, predictions: Type.Array(Prediction), warnings: Warnings });

/** The routes of a model that take or give a file. */
export async function modelFileRoutes(api: FastifyInstance, { db, threads }: Services): Promise<void> {
  const route = routesOf(api, 'Spectra');
  await acceptUploads(api);

  route.post('/spectral/models/:id/predict', {
    ...TAKES_SPECTRA,
    summary: 'Predict from spectra, without storing them',
    role: 'viewer',
    params: ById,
    querystring: Closed(readingQuery),
    response: {
      200: {
        description: 'In the order of the spectra.',
        content: { 'application/json': { schema: Predictions }, 'text/csv': { schema: Binary } },
      },
    },
    async handler(request, reply) {
      const model = await models.find(db, request.caller, request.params.id);
      const [upload, asCsv] = [await sentSpectra(request), acceptedFormat(request) === 'csv'];
      const input = { model, upload, asCsv, reader: negotiateReader(reply) };
      const answer = await runForCaller(threads, reply, sizedFor(PREDICT, upload.files), input);
      return sendWritten(reply, answer, asCsv ? CSV : undefined);
    },
  });

  route.get('/spectral/models/:id/export', {
    summary: 'Download a model, whole',
    role: 'viewer',
    params: ById,
    response: { 200: ModelExport },
    async handler({ params, caller }, reply) {
      const { id, name } = await models.find(db, caller, params.id);
      reply.header('content-disposition', `attachment; filename="spectral-model-${id}.json"`);
      return sendWritten(reply, await runForCaller(threads, reply, EXPORT, { id, name }));
    },
  });

  route.post('/spectral/models/import', {
    summary: 'Store a model that was exported',
    role: 'expert',
    querystring: Closed(newEntryQuery),
    bodyLimit: TAKES_SPECTRA.bodyLimit,
    upload: { content: { 'application/json': { schema: ModelExport } } },
    response: { 201: Model },
    async handler(request, reply) {
      const { query, caller } = request;
      const [programId, file] = [await owningProgram(db, caller, query.program), await sentFile(request)];
      const id = await runForCaller(threads, reply, sizedFor(IMPORT, [file]), {
        file,
        name: query.name,
        programId,
        actor: caller,
      });
      return reply.code(201).send(await models.find(db, caller, id));
    },
  });
}
