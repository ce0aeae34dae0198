import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { addJob } from '../../../core/jobs/repository.ts';
import type { Services } from '../../../core/services.ts';
import { asAccepted, List } from '../../../http/lists.ts';
import { routesOf } from '../../../http/routes.ts';
import { Accepted, Closed, Count, Nullable, Text } from '../../../http/schemas.ts';
import { runForCaller } from '../../../http/tasks.ts';
import type { Task } from '../../../platform/threads.ts';
import { datasets } from '../datasets/repository.ts';
import { models } from '../models/repository.ts';
import { ById } from '../schemas.ts';
import type check from './check.ts';
import { type TransferOrder, TransferRequest } from './schemas.ts';
import type suggest from './suggest.ts';

const CHECK: Task<typeof check> = { lane: 'query', module: new URL('./check.js', import.meta.url) };
const SUGGEST: Task<typeof suggest> = { lane: 'heavy-read', module: new URL('./suggest.js', import.meta.url) };

const Standard = Type.Object({ pick: Count(), id: Text(), modelName: Nullable(Text()), datasetName: Nullable(Text()) });

export function transferRoutes(api: FastifyInstance, { db, threads, dispatchJobs }: Services): void {
  const route = routesOf(api, 'Spectra');

  route.get('/spectral/models/:id/standards', {
    summary: 'List the training samples to scan on another instrument, most useful first',
    role: 'viewer',
    params: ById,
    querystring: Closed({ count: Type.Integer({ minimum: 1, maximum: 200, default: 10 }) }),
    response: { 200: List(Standard, {}) },
    async handler({ params, query: { count }, caller }, reply) {
      const model = await models.find(db, caller, params.id);
      const ids = await runForCaller(threads, reply, SUGGEST, { model, count });
      const names = { modelName: model.name, datasetName: model.datasetName ?? null };
      return asAccepted(reply, { items: ids.map((id, place) => ({ pick: place + 1, id, ...names })), next: null });
    },
  });

  route.post('/spectral/models/:id/transfers', {
    summary: 'Make a model for another instrument',
    description:
      'The job’s `result` is `{model}`: a new model, which belongs to the standards’ program or else to this model’s.',
    role: 'expert',
    params: ById,
    body: TransferRequest,
    response: { 202: Accepted },
    async handler({ params, body, caller }, reply) {
      const model = await models.find(db, caller, params.id);
      const standards = await datasets.find(db, caller, body.dataset);
      await runForCaller(threads, reply, CHECK, { model, dataset: standards.id });
      const input: TransferOrder = {
        request: { ...body, model: model.id },
        actor: { name: caller.name, keyId: caller.keyId },
      };
      const programId = standards.programId ?? model.programId;
      const job = await addJob(db, { programId, kind: 'spectral-transfer', input, createdBy: caller.name });
      dispatchJobs();
      return reply.code(202).send({ job });
    },
  });
}
