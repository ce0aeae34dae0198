import Type from 'typebox';
import { findJob, JOB_KINDS, listJobs } from '../../core/jobs/repository.ts';
import { requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { mayReach } from '../../http/access.ts';
import type { Api } from '../../http/api.ts';
import { asAccepted, List, newestFirst, paging } from '../../http/lists.ts';
import {
  Closed,
  Figure,
  Flag,
  Id,
  Moment,
  Nullable,
  OneOf,
  ProgramParams,
  Text,
  WithSentences,
} from '../../http/schemas.ts';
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

export function routes(api: Api, { db }: Services): void {
  const shared = { tags: ['Jobs'], 'x-role': 'viewer' } as const;

  api.get(
    '/jobs/:job',
    { schema: { ...shared, summary: 'Follow a job', params: Type.Object({ job: Id() }), response: { 200: Job } } },
    async ({ params, caller }) => {
      const job = await findJob(db, params.job);
      if (!job || !mayReach(caller, job.program)) throw notFound(say('no-job', { id: params.job }));
      return job;
    },
  );

  api.get(
    '/programs/:name/jobs',
    {
      schema: {
        ...shared,
        summary: 'List a program’s jobs, newest first',
        params: ProgramParams,
        querystring: Closed(paging),
        response: { 200: List(Job, {}) },
      },
    },
    async (request, reply) => {
      const program = await requireProgram(db, request.params.name);
      return asAccepted(reply, await newestFirst(request, (range) => listJobs(db, program.id, range)));
    },
  );
}
