import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { addJob } from '../../../core/jobs/repository.ts';
import type { Services } from '../../../core/services.ts';
import { PRESET_NAMES, PRESETS, type Recipe } from '../../../domain/spectral/recipe.ts';
import { weaknessesOf, withCodes } from '../../../domain/spectral/report/notes.ts';
import { asAccepted, List } from '../../../http/lists.ts';
import { routesOf } from '../../../http/routes.ts';
import { Accepted, NoContent, Nullable, Open, ReasonQuery, Sentence } from '../../../http/schemas.ts';
import { runForCaller } from '../../../http/tasks.ts';
import { say } from '../../../messages/index.ts';
import type { Task } from '../../../platform/threads.ts';
import { datasets } from '../datasets/repository.ts';
import { ById, EntriesQuery } from '../schemas.ts';
import type check from './check.ts';
import { Preset } from './report-schema.ts';
import { models, readTrained } from './repository.ts';
import { Model, ModelInFull, ModelRequest, ModelRequestInFull } from './schemas.ts';

const CHECK: Task<typeof check> = { lane: 'query', module: new URL('./check.js', import.meta.url) };

const PresetBody = Type.Object({
  name: Preset,
  purpose: Sentence(),
  recipe: Nullable(Open<Recipe>('Null for `auto`.')),
});

export function spectralModelRoutes(api: FastifyInstance, { db, threads, dispatchJobs }: Services): void {
  const route = routesOf(api, 'Spectra');

  route.get('/spectral/presets', {
    summary: 'List the presets with their recipes',
    role: 'viewer',
    response: { 200: List(PresetBody, {}) },
    handler(_request, reply) {
      const items = PRESET_NAMES.map((name) => ({
        name,
        purpose: say(`preset-${name}`),
        recipe: name === 'auto' ? null : PRESETS[name],
      }));
      return asAccepted(reply, { items, next: null });
    },
  });

  route.post('/spectral/models', {
    summary: 'Train a model on a dataset',
    description:
      'Give a `preset` or a `recipe`; with neither, the preset is `auto`. The task `authenticity` needs no target. The job’s `result` is `{model}`. The model belongs to the dataset’s program.',
    role: 'expert',
    body: ModelRequest,
    upload: ModelRequestInFull,
    response: { 202: Accepted },
    async handler({ body: request, caller }, reply) {
      const { programId } = await datasets.find(db, caller, request.dataset);
      await runForCaller(threads, reply, CHECK, request);
      const input = { request, actor: { name: caller.name, keyId: caller.keyId } };
      const job = await addJob(db, { programId, kind: 'spectral-model', input, createdBy: caller.name });
      dispatchJobs();
      return reply.code(202).send({ job });
    },
  });

  route.get('/spectral/models', {
    summary: 'List models, newest first',
    role: 'viewer',
    querystring: EntriesQuery,
    response: { 200: List(Model, {}) },
    handler: async (request, reply) => asAccepted(reply, await models.page(db, request)),
  });

  route.get('/spectral/models/:id', {
    summary: 'A model and its report',
    role: 'viewer',
    params: ById,
    response: { 200: ModelInFull },
    async handler({ params: { id }, caller }) {
      const [model, report] = [await models.find(db, caller, id), await readTrained(db, id, 'report')];
      // The summaries of release 0.2.0 have no warnings.
      return { ...model, warnings: weaknessesOf(report), report: withCodes(report) };
    },
  });

  route.delete('/spectral/models/:id', {
    summary: 'Delete a model',
    description: 'Screenings that it made stay.',
    role: 'expert',
    params: ById,
    querystring: ReasonQuery,
    response: { 204: NoContent },
    async handler({ params, query, caller }, reply) {
      await models.remove(db, caller, params.id, query.reason);
      return reply.code(204).send(null);
    },
  });
}
