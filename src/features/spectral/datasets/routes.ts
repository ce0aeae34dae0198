import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../../core/services.ts';
import { asAccepted, List, pageOf, paging } from '../../../http/lists.ts';
import { routesOf } from '../../../http/routes.ts';
import { Closed, Flag, NoContent, ReasonQuery } from '../../../http/schemas.ts';
import { runForCaller, sizedFor } from '../../../http/tasks.ts';
import { acceptUploads } from '../../../http/uploads.ts';
import { spreadIndices } from '../../../numeric/matrices.ts';
import type { Task } from '../../../platform/threads.ts';
import { readingQuery } from '../reading/schemas.ts';
import { sentSpectra, TAKES_SPECTRA } from '../reading/upload.ts';
import { ById, EntriesQuery, newEntryQuery } from '../schemas.ts';
import { owningProgram } from '../scope.ts';
import type plot from './plot.ts';
import { datasets, readAxis } from './repository.ts';
import { Dataset, DatasetInFull, SpectraPage } from './schemas.ts';
import type store from './store.ts';

const STORE: Task<typeof store> = { lane: 'small-upload', module: new URL('./store.js', import.meta.url) };
const PLOT: Task<typeof plot> = { lane: 'heavy-read', module: new URL('./plot.js', import.meta.url) };

const PlotQuery = Closed({
  limit: Type.Integer({ minimum: 1, maximum: 1000, default: 50, description: 'Spectra on a page.' }),
  cursor: paging.cursor,
  points: Type.Integer({
    minimum: 2,
    maximum: 1000,
    default: 300,
    description: 'The most points of a spectrum. Its peaks are kept.',
  }),
  spread: Type.Optional(Flag('One page of spectra that are evenly spread over the whole dataset.')),
});

export async function datasetRoutes(api: FastifyInstance, { db, threads }: Services): Promise<void> {
  const route = routesOf(api, 'Spectra');
  await acceptUploads(api);

  route.post('/spectral/datasets', {
    ...TAKES_SPECTRA,
    summary: 'Store spectra with their reference values',
    description:
      'A wide table, whose numeric headers are the axis and whose other columns are `id`, `split`, `group` and targets. Or instrument files with a table of targets.',
    role: 'inspector',
    querystring: Closed({ ...readingQuery, ...newEntryQuery }),
    response: { 201: Dataset },
    async handler(request, reply) {
      const { query, caller } = request;
      const programId = await owningProgram(db, caller, query.program);
      const upload = await sentSpectra(request);
      const name = query.name ?? ((upload.files.length === 1 && upload.files[0]!.filename) || null);
      const id = await runForCaller(threads, reply, sizedFor(STORE, upload.files), {
        upload,
        programId,
        name,
        actor: caller,
      });
      return reply.code(201).send(await datasets.find(db, caller, id));
    },
  });

  route.get('/spectral/datasets', {
    summary: 'List datasets, newest first',
    role: 'viewer',
    querystring: EntriesQuery,
    response: { 200: List(Dataset, {}) },
    handler: async (request, reply) => asAccepted(reply, await datasets.page(db, request)),
  });

  route.get('/spectral/datasets/:id', {
    summary: 'A dataset’s targets and axis',
    role: 'viewer',
    params: ById,
    response: { 200: DatasetInFull },
    handler: async ({ params: { id }, caller }) => ({
      ...(await datasets.find(db, caller, id)),
      axis: await readAxis(db, id),
    }),
  });

  route.get('/spectral/datasets/:id/spectra', {
    summary: 'A page of a dataset’s spectra, thinned for plotting',
    role: 'viewer',
    params: ById,
    querystring: PlotQuery,
    response: { 200: SpectraPage },
    async handler(request, reply) {
      const { limit, points, spread } = request.query;
      const { id, spectra } = await datasets.find(db, request.caller, request.params.id);
      const { items: rows, next } = pageOf(request, spreadIndices(spectra, spread ? limit : spectra));
      return { ...(await runForCaller(threads, reply, PLOT, { id, rows, points })), next };
    },
  });

  route.delete('/spectral/datasets/:id', {
    summary: 'Delete a dataset',
    description: 'Models that were trained on it stay.',
    role: 'expert',
    params: ById,
    querystring: ReasonQuery,
    response: { 204: NoContent },
    async handler({ params, query, caller }, reply) {
      await datasets.remove(db, caller, params.id, query.reason);
      return reply.code(204).send(null);
    },
  });
}
