import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { findJob, JOB_KINDS, listJobs } from '../../core/jobs/repository.ts';
import { requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { mayReach } from '../../http/access.ts';
import { asAccepted, List, newestFirst, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Figure, Flag, Id, Moment, Nullable, OneOf, Text, WithSentences } from '../../http/schemas.ts';
import { say } from '../../messages/index.ts';
import { notFound } from '../../platform/problem.ts';

const Job = Type.Object({
  id: Id(),
  program: Nullable(Text()),
  kind: Text(`One of ${JOB_KINDS.join(', ')}.`),
  automatic: Flag(),
  state: OneOf(['queued', 'running', 'done', 'failed', 'cancelled']),
  progress: Figure('From 0 to 1.'),
  result: Nullable(WithSentences('`{generation}` for a training, and the batch’s answer for an ingest.')),
  error: Nullable(WithSentences('Why it failed or was cancelled, as problem details.')),
  requestId: Nullable(Text('The `X-Request-Id` of the request that caused it.')),
  createdBy: Text(),
  createdAt: Moment(),
  startedAt: Nullable(Moment()),
  finishedAt: Nullable(Moment()),
});

export function routes(api: FastifyInstance, { db }: Services): void {
  const route = routesOf(api, 'Jobs');

  route.get('/jobs/:job', {
    summary: 'Follow a job',
    role: 'viewer',
    params: Type.Object({ job: Id() }),
    response: { 200: Job },
    async handler({ params, caller }) {
      const job = await findJob(db, params.job);
      if (!job || !mayReach(caller, job.program)) throw notFound(say('no-job', { id: params.job }));
      return job;
    },
  });

  route.get('/programs/:name/jobs', {
    summary: 'List a program’s jobs, newest first',
    role: 'viewer',
    querystring: Closed(paging),
    response: { 200: List(Job, {}) },
    async handler(request, reply) {
      const program = await requireProgram(db, request.params.name);
      return asAccepted(reply, await newestFirst(request, (range) => listJobs(db, program.id, range)));
    },
  });
}
