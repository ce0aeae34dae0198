import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { ATTRIBUTE_FILTER, FilterQuery, sampleFilters } from '../../core/views/filters.ts';
import { answerFromView } from '../../core/views/polling.ts';
import { acceptedFormat, asAccepted, Downloadable, List, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Count, Id, InProgram, NotModified, Nullable, OneOf, Text } from '../../http/schemas.ts';
import { answerWithinAlert } from '../alerts/index.ts';
import { answerFile, answerPage, answerSample, answerSsd2, findSsd2Gaps } from './answers.ts';
import { AsItStood, programAsked } from './as-it-stood.ts';
import { PAGE } from './budget.ts';
import { findPage, SORTS } from './paging.ts';
import { Sample, SampleInFull, Ssd2Gaps } from './schemas.ts';
import { Summary, summaryOf } from './summary.ts';

const SamplesQuery = FilterQuery({
  format: Type.Optional(
    OneOf(
      ['json', 'csv', 'xlsx', 'ssd2'],
      'Instead of the `Accept` header. `ssd2` is CSV, with a row for each result.',
    ),
  ),
  ...paging,
  alert: Type.Optional(Id('The samples that this alert covers.')),
  sort: Type.Optional(OneOf(SORTS)),
  rows: Type.Optional(OneOf(['samples', 'results'], 'What a spreadsheet has a row for.')),
});

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Samples');
  const { db, threads } = services;

  route.get('/programs/:name/summary', {
    summary: 'Count what a program holds',
    role: 'viewer',
    querystring: Closed({ from: sampleFilters.from, to: sampleFilters.to }),
    response: { 200: Downloadable(Summary, 'The counts.'), 304: NotModified },
    handler: ({ query }, reply) =>
      answerFromView(services, reply, async (view) => asAccepted(reply, await summaryOf(threads, view, query))),
  });

  route.get('/programs/:name/samples', {
    summary: 'List or export samples with their scores',
    description: `A page of JSON ends early at ${PAGE.results} results, so follow \`next\` until it is null. ${ATTRIBUTE_FILTER}`,
    role: 'viewer',
    querystring: SamplesQuery,
    response: { 200: List(Sample, { generation: Nullable(Count()) }), 304: NotModified },
    handler(request, reply) {
      const { query } = request;
      return answerWithinAlert(services, reply, query.alert, async (view, ids) => {
        const format = query.format ?? acceptedFormat(request);
        const budget = format === 'json' && { limit: query.limit ?? 100, mostResults: PAGE.results };
        const page = await findPage(threads, view, { ...query, ...budget, ids });
        if (format === 'json') return answerPage(services, reply, view, page);
        if (format === 'ssd2') return answerSsd2(services, reply, view, page);
        return answerFile(services, reply, view, page, { format, layout: query.rows ?? 'samples' });
      });
    },
  });

  route.get('/programs/:name/ssd2-gaps', {
    summary: 'List what an SSD2 export would lack',
    description: `The commonest first. ${ATTRIBUTE_FILTER}`,
    role: 'viewer',
    querystring: FilterQuery(paging),
    response: { 200: Ssd2Gaps, 304: NotModified },
    handler: (request, reply) =>
      answerFromView(services, reply, async (view) => {
        const { limit: _, cursor: __, ...filters } = request.query;
        const { rows } = await findPage(threads, view, filters);
        const { gaps, ...counts } = await findSsd2Gaps(services, reply, view, rows);
        return asAccepted(reply, { ...counts, ...pageOf(request, gaps) });
      }),
  });

  route.get('/programs/:name/samples/:id', {
    summary: 'A sample, why it has its score, and its revisions: now, or as it stood',
    role: 'viewer',
    params: InProgram({ id: Text('URL-encoded: a slash is `%2F`.') }),
    querystring: AsItStood,
    response: { 200: SampleInFull, 304: NotModified },
    handler: ({ params: { id }, query }, reply) =>
      answerFromView(services, reply, async (view) => {
        const program = await programAsked(db, view.program, id, query);
        return answerSample(services, reply, view, program, id);
      }),
  });
}
