import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { addJob, findJob } from '../../../core/jobs/repository.ts';
import type { Services } from '../../../core/services.ts';
import { mayReach } from '../../../http/access.ts';
import { acceptedFormat, asAccepted } from '../../../http/lists.ts';
import { routesOf } from '../../../http/routes.ts';
import { Accepted, Binary, Id } from '../../../http/schemas.ts';
import { runForCaller } from '../../../http/tasks.ts';
import { say } from '../../../messages/index.ts';
import { notFound, Problem } from '../../../platform/problem.ts';
import type { Task } from '../../../platform/threads.ts';
import { datasets } from '../datasets/repository.ts';
import type check from './check.ts';
import { Selection, SelectionRequest } from './schemas.ts';

const CHECK: Task<typeof check> = { lane: 'query', module: new URL('./check.js', import.meta.url) };

export function selectionRoutes(api: FastifyInstance, { db, threads, dispatchJobs }: Services): void {
  const route = routesOf(api, 'Spectra');

  route.post('/spectral/selections', {
    summary: 'Pick the spectra that are most worth a laboratory analysis',
    description: 'The job’s `result` is `{ids}`.',
    role: 'inspector',
    body: SelectionRequest,
    response: { 202: Accepted },
    async handler({ body: input, caller }, reply) {
      const { programId } = await datasets.find(db, caller, input.dataset);
      await runForCaller(threads, reply, CHECK, input);
      const job = await addJob(db, { programId, kind: 'spectral-selection', input, createdBy: caller.name });
      dispatchJobs();
      return reply.code(202).send({ job });
    },
  });

  route.get('/spectral/selections/:job', {
    summary: 'The picks of a finished selection',
    role: 'viewer',
    params: Type.Object({ job: Id() }),
    response: {
      200: {
        description: 'The job’s `result`, or its picks as a list for the laboratory.',
        content: { 'application/json': { schema: Selection }, 'text/csv': { schema: Binary } },
      },
    },
    async handler(request, reply) {
      const job = await findJob(db, request.params.job);
      if (job?.kind !== 'spectral-selection' || !mayReach(request.caller, job.program)) {
        throw notFound(say('no-selection', { id: request.params.job }));
      }
      if (job.state !== 'done') throw new Problem(409, 'not-done', say('selection-not-done', { state: job.state }));
      const selection = job.result as Selection;
      if (acceptedFormat(request) !== 'csv') return selection;
      const { ids, target = null, datasetName = null } = selection;
      const items = ids.map((id, index) => ({ pick: index + 1, id, target, datasetName }));
      return (await asAccepted(reply, { items })) as Buffer;
    },
  });
}
