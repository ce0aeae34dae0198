import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { changeProgram, requireProgram } from '../../../core/programs/repository.ts';
import type { Services } from '../../../core/services.ts';
import { answerFromView } from '../../../core/views/polling.ts';
import { asAccepted, List, pageOf, paging } from '../../../http/lists.ts';
import { routesOf } from '../../../http/routes.ts';
import {
  Closed,
  Flag,
  Id,
  InProgram,
  NoContent,
  NotModified,
  Reason,
  ReasonQuery,
  Text,
} from '../../../http/schemas.ts';
import { runForCaller, sizedFor } from '../../../http/tasks.ts';
import { acceptUploads } from '../../../http/uploads.ts';
import { say } from '../../../messages/index.ts';
import { notFound } from '../../../platform/problem.ts';
import type { Task } from '../../../platform/threads.ts';
import { models } from '../models/repository.ts';
import { readingQuery } from '../reading/schemas.ts';
import { sentSpectra, TAKES_SPECTRA } from '../reading/upload.ts';
import type attach from './attach.ts';
import { resolveCriterion } from './criterion.ts';
import { laboratoryQueue } from './queue.ts';
import { deleteScreenings, screeningsById } from './repository.ts';
import { Attached, criterion, QueuedScreening } from './schemas.ts';

const ATTACH: Task<typeof attach> = { lane: 'small-upload', module: new URL('./attach.js', import.meta.url) };

const AttachQuery = Closed({
  model: Id(),
  sample: Type.Optional(
    Text('The sample that all the spectra are of. Without it, a `sample` column or their ids name it.'),
  ),
  ...criterion,
  ...readingQuery,
  reason: Type.Optional(Reason),
});

const ListQuery = Closed({
  ...paging,
  sample: Type.Optional(Text()),
  suspect: Type.Optional(Flag()),
  awaiting: Type.Optional(Flag()),
});

export async function screeningRoutes(api: FastifyInstance, services: Services): Promise<void> {
  const route = routesOf(api, 'Screenings');
  const { db, threads } = services;
  await acceptUploads(api);

  route.post('/programs/:name/screenings', {
    ...TAKES_SPECTRA,
    summary: 'Screen samples by their spectra',
    description:
      'Each prediction is attached to its sample, which need not be posted yet. Ids match without regard to case, separators or a scan’s number. An outlier is always suspect. No verdict, risk or rate changes.',
    role: 'inspector',
    querystring: AttachQuery,
    response: { 201: Attached },
    async handler(request, reply) {
      const { query, caller: actor } = request;
      const { suspectClass, expectedClass, above, below, leastGrade, sample, reason } = query;
      const program = await requireProgram(db, request.params.name);
      const model = await models.find(db, actor, query.model);
      const criterion = resolveCriterion({ suspectClass, expectedClass, above, below, leastGrade }, model);
      const upload = await sentSpectra(request);
      const { table } = (await services.views.latest(program)).dataset;
      const attachment = { programId: program.id, table, model, upload, sample, criterion, actor, reason };
      return reply.code(201).send(
        await runForCaller(threads, reply, sizedFor(ATTACH, upload.files), {
          ...attachment,
          reactions: services.reactions,
        }),
      );
    },
  });

  route.get('/programs/:name/screenings', {
    summary: 'List screenings, with the suspects that await the laboratory first',
    role: 'viewer',
    querystring: ListQuery,
    response: { 200: List(QueuedScreening, {}), 304: NotModified },
    handler: (request, reply) =>
      answerFromView(services, reply, async (view) => {
        const { sample, suspect, awaiting } = request.query;
        const wanted = (await laboratoryQueue(db, view)).filter(
          (queued) =>
            queued.sampleId === (sample ?? queued.sampleId) &&
            queued.suspect === (suspect ?? queued.suspect) &&
            queued.awaiting === (awaiting ?? queued.awaiting),
        );
        const page = pageOf(request, wanted);
        const stored = await screeningsById(
          db,
          view.program.id,
          page.items.map(({ id }) => id),
        );
        const items = page.items.flatMap(({ id, awaiting, verdict }) =>
          stored.has(id) ? [{ ...stored.get(id)!, awaiting, verdict }] : [],
        );
        return asAccepted(reply, { items, next: page.next });
      }),
  });

  route.delete('/programs/:name/screenings/:id', {
    summary: 'Remove a screening, or undo an upload',
    role: 'inspector',
    params: InProgram({ id: Id('A screening’s `id`, or an `upload`.') }),
    querystring: ReasonQuery,
    response: { 204: NoContent },
    async handler({ params: { name, id }, query: { reason }, caller: actor }, reply) {
      const { id: programId } = await requireProgram(db, name);
      await changeProgram(db, programId, async (tx, program) => {
        const removed = await deleteScreenings(tx, programId, id);
        if (removed.length === 0) throw notFound(say('no-screening', { id }));
        const details = {
          removed: removed.length,
          suspects: removed.filter(({ suspect }) => suspect).map(({ sampleId }) => sampleId),
        };
        await services.commitChange(tx, program, {
          action: 'screening.removed',
          actor,
          reason,
          affects: 'answers',
          write: async () => ({ subject: id, details }),
        });
      });
      return reply.code(204).send(null);
    },
  });
}
