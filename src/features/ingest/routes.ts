import type { FastifyInstance } from 'fastify';
import { findBatch, listBatches } from '../../core/batches/repository.ts';
import { blankProgram, findProgram, requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { negotiateReader } from '../../http/language.ts';
import { asAccepted, List, newestFirst, paging, XLSX } from '../../http/lists.ts';
import { RecordsUpload } from '../../http/record-schemas.ts';
import { routesOf } from '../../http/routes.ts';
import { Accepted, Binary, Closed, Id, InProgram, ReasonQuery } from '../../http/schemas.ts';
import { hangUpSignal } from '../../http/tasks.ts';
import { acceptUploads, spooledFile } from '../../http/uploads.ts';
import { say } from '../../messages/index.ts';
import { HELD_DAYS, readHeldFile } from '../../platform/held-files.ts';
import { notFound } from '../../platform/problem.ts';
import { withSpool } from '../../platform/spool.ts';
import { presentBatch } from './rejected.ts';
import { Batch, BatchAnswer, BatchHeaders, BatchQuery, Withdrawal } from './schemas.ts';
import { postBatch, queueBatch, withdrawBatch } from './service.ts';

const LARGEST_UPLOAD = 3 * 2 ** 30;

export async function routes(api: FastifyInstance, services: Services): Promise<void> {
  const route = routesOf(api, 'Batches');
  const { db } = services;
  const params = InProgram({ id: Id() });
  await acceptUploads(api);

  route.post('/programs/:name/batches', {
    summary: 'Post records',
    description:
      'JSON, NDJSON, CSV or a workbook, gzipped or not. The batch is stored whole or not at all. `defaults.FIELD=VALUE` in the query gives a value that the file lacks.',
    role: 'inspector',
    querystring: BatchQuery,
    headers: BatchHeaders,
    bodyLimit: LARGEST_UPLOAD,
    upload: RecordsUpload,
    response: {
      200: { ...BatchAnswer, description: 'A dry run, or a duplicate: nothing changed.' } as typeof BatchAnswer,
      201: { ...BatchAnswer, description: 'Stored.' } as typeof BatchAnswer,
      202: Accepted,
    },
    handler: (request, reply) =>
      withSpool(async (spool) => {
        const { query, headers, caller } = request;
        const { name } = request.params;
        const missing = query.dryRun && !(await findProgram(db, name));
        const program = missing ? blankProgram(name) : await requireProgram(db, name);
        const actor = { name: caller.name, keyId: caller.keyId };
        const isQueued = !missing && /\brespond-async\b/i.test(headers.prefer ?? '');
        const batch = {
          query: { ...query },
          actor,
          reader: negotiateReader(reply),
          idempotencyKey: headers['idempotency-key'],
          file: await spooledFile(request, spool),
        };
        if (isQueued) {
          const job = await queueBatch(services, program, batch);
          return reply
            .code(202)
            .headers({ location: `/v1/jobs/${job}`, 'preference-applied': 'respond-async' })
            .send({ job });
        }
        const answer = await postBatch(services, program, batch, { signal: hangUpSignal(reply) });
        return reply.code(query.dryRun || answer.duplicate ? 200 : 201).send(answer);
      }),
  });

  route.get('/programs/:name/batches', {
    summary: 'List batches, newest first',
    role: 'viewer',
    querystring: Closed(paging),
    response: { 200: List(Batch, {}) },
    async handler(request, reply) {
      const program = await requireProgram(db, request.params.name);
      const page = await newestFirst(request, (range) => listBatches(db, program.id, range));
      return asAccepted(reply, { ...page, items: page.items.map((batch) => presentBatch(program, batch)) });
    },
  });

  route.get('/programs/:name/batches/:id', {
    summary: 'Read a batch’s counts',
    role: 'viewer',
    params,
    response: { 200: Batch },
    async handler({ params: { name, id } }) {
      const program = await requireProgram(db, name);
      const batch = await findBatch(db, program.id, id);
      if (!batch) throw notFound(say('no-batch', { id }));
      return presentBatch(program, batch);
    },
  });

  route.delete('/programs/:name/batches/:id', {
    summary: 'Withdraw a batch',
    description: 'From this answer on, its samples are as if it had never come.',
    role: 'inspector',
    params,
    querystring: ReasonQuery,
    response: { 200: Withdrawal },
    handler: async ({ params: { name, id }, query, caller }) =>
      withdrawBatch(services, (await requireProgram(db, name)).id, id, caller, query.reason),
  });

  route.get('/programs/:name/rejected/:id', {
    summary: 'Download the rows that a batch left out',
    description: `With their reasons, ready to be mended and sent again. Kept for ${HELD_DAYS} days.`,
    role: 'inspector',
    params,
    response: { 200: { description: 'A file of the kind that was sent.', content: { '*/*': { schema: Binary } } } },
    async handler({ params: { name, id } }, reply) {
      const file = await readHeldFile(db, (await requireProgram(db, name)).id, id);
      if (!file) throw notFound(say('no-rejected-rows', { id, days: HELD_DAYS }));
      const extension = file.mediaType === XLSX ? 'xlsx' : /csv|ndjson|json/.exec(file.mediaType)?.[0];
      reply.type(file.mediaType).header('content-disposition', `attachment; filename="rejected.${extension}"`);
      return Buffer.from(file.bytes);
    },
  });
}
