import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { ATTRIBUTE_FILTER, FilterQuery, rowFilter, sampleFilters } from '../../core/views/filters.ts';
import { answerFromView } from '../../core/views/polling.ts';
import type { View } from '../../core/views/views.ts';
import { findRow, MISSING } from '../../domain/columnar/sample-table.ts';
import { acceptedFormat, asAccepted, Downloadable, List, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Count, Id, InProgram, NotModified, Nullable, OneOf, Text } from '../../http/schemas.ts';
import { runForCaller } from '../../http/tasks.ts';
import { say } from '../../messages/index.ts';
import { notFound } from '../../platform/problem.ts';
import { answerFromAlerts, readAlertPart } from '../alerts/index.ts';
import { EXPLAIN } from '../scoring/index.ts';
import { screeningsOfSample } from '../spectral/index.ts';
import { answerFile, answerPage, answerSample } from './answers.ts';
import { PAGE } from './budget.ts';
import { pickPage, SORTS } from './paging.ts';
import { Sample, SampleInFull } from './schemas.ts';
import { Summary, summaryOf } from './summary.ts';

const SamplesQuery = FilterQuery({
  ...paging,
  alert: Type.Optional(Id('The samples that this alert covers.')),
  sort: Type.Optional(OneOf(SORTS)),
  rows: Type.Optional(OneOf(['samples', 'results'], 'What a spreadsheet has a row for.')),
});

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Samples');
  const { db, threads, views } = services;

  route.get('/programs/:name/summary', {
    summary: 'Count what a program holds',
    role: 'viewer',
    querystring: Closed({ from: sampleFilters.from, to: sampleFilters.to }),
    response: { 200: Downloadable(Summary, 'The counts.'), 304: NotModified },
    handler: ({ query }, reply) => answerFromView(services, reply, (view) => asAccepted(reply, summaryOf(view, query))),
  });

  route.get('/programs/:name/samples', {
    summary: 'List or export samples with their scores',
    description: `A page of JSON ends early at ${PAGE.results} results, so follow \`next\` until it is null. ${ATTRIBUTE_FILTER}`,
    role: 'viewer',
    querystring: SamplesQuery,
    response: { 200: List(Sample, { generation: Nullable(Count()) }), 304: NotModified },
    handler(request, reply) {
      const { query } = request;
      async function answer(view: View, ids?: string[]) {
        const [format, include] = [acceptedFormat(request), rowFilter(view, query, ids)];
        if (format === 'json') {
          const page = pickPage(view, include, { limit: 100, ...query, mostResults: PAGE.results });
          return answerPage(services, reply, view, page);
        }
        const page = pickPage(view, include, { limit: Infinity, ...query, mostResults: Infinity });
        return answerFile(services, reply, view, page, { format, layout: query.rows ?? 'samples' });
      }
      const { alert } = query;
      if (alert === undefined) return answerFromView(services, reply, answer);
      return answerFromAlerts(services, reply, async (program) =>
        answer(await views.latest(program), await readAlertPart(db, program.id, alert, 'samples')),
      );
    },
  });

  route.get('/programs/:name/samples/:id', {
    summary: 'A sample, why it has its score, and its revisions',
    role: 'viewer',
    params: InProgram({ id: Text('URL-encoded: a slash is `%2F`.') }),
    response: { 200: SampleInFull, 304: NotModified },
    handler: ({ params }, reply) =>
      answerFromView(services, reply, async (view) => {
        const { program, dataset } = view;
        const row = findRow(dataset.table, params.id);
        if (row === MISSING) throw notFound(say('no-sample', { id: params.id }));
        const reasons =
          program.generation === null ? null : await runForCaller(threads, reply, EXPLAIN, { program, id: params.id });
        const screenings = await screeningsOfSample(db, program.id, params.id);
        return answerSample(services, reply, view, { row, reasons, screenings });
      }),
  });
}
