import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { ATTRIBUTE_FILTER, FilterQuery, rowFilter } from '../../core/views/filters.ts';
import { answerFromView } from '../../core/views/polling.ts';
import { presentSamples } from '../../core/views/present.ts';
import type { View } from '../../core/views/views.ts';
import { countOf, findRow, MISSING, totalsOf, UNJUDGED } from '../../domain/columnar/sample-table.ts';
import { LEVELS } from '../../domain/risk/labels.ts';
import { acceptedFormat, CSV, LARGEST_PAGE, List, linkToNext, paging, XLSX } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Binary, Count, Id, InProgram, NotModified, Nullable, OneOf, Open, Text } from '../../http/schemas.ts';
import { runForCaller } from '../../http/tasks.ts';
import { say } from '../../messages/index.ts';
import { notFound } from '../../platform/problem.ts';
import type { Task } from '../../platform/threads.ts';
import { answerFromAlerts, readAlertPart } from '../alerts/index.ts';
import { EXPLAIN } from '../scoring/index.ts';
import { screeningsOfSample } from '../spectral/index.ts';
import type exportSamples from './export.ts';
import { pickPage, SORTS } from './paging.ts';
import { Sample, SampleInFull } from './schemas.ts';

const EXPORT: Task<typeof exportSamples> = { lane: 'heavy-read', module: new URL('./export.js', import.meta.url) };

const Summary = Type.Object({
  samples: Count(),
  results: Count(),
  failing: Count(),
  unjudged: Count(),
  toReview: Count(),
  generation: Nullable(Count()),
  levels: Nullable(Open('Samples at each level.')),
  attributes: Type.Array(Type.Object({ name: Text(), type: Text(), derived: Type.Boolean(), values: Count() })),
});

const SamplesQuery = FilterQuery({
  ...paging,
  alert: Type.Optional(Id('The samples that this alert covers.')),
  sort: Type.Optional(OneOf(SORTS)),
  format: Type.Optional(OneOf(['json', 'csv', 'xlsx'], 'Instead of the `Accept` header.')),
  rows: Type.Optional(OneOf(['samples', 'results'], 'What a spreadsheet has a row for.')),
});

const SamplesPage = List(Sample, { generation: Nullable(Count()) });

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Samples');
  const { db, threads, views } = services;

  route.get('/programs/:name/summary', {
    summary: 'Count what a program holds',
    role: 'viewer',
    response: { 200: Summary, 304: NotModified },
    handler: (_request, reply) =>
      answerFromView(services, reply, ({ program, scores, dataset: { table, attributes } }) => ({
        ...totalsOf(table),
        unjudged: countOf(table.samples.verdict, UNJUDGED),
        toReview: countOf(table.samples.needsReview, 1),
        generation: program.generation,
        levels: scores && Object.fromEntries(LEVELS.map((level, code) => [level, countOf(scores.level, code)])),
        attributes: attributes.map(({ name, type, derived, keys }) => ({ name, type, derived, values: keys.length })),
      })),
  });

  route.get('/programs/:name/samples', {
    summary: 'List or export samples with their scores',
    description: ATTRIBUTE_FILTER,
    role: 'viewer',
    querystring: SamplesQuery,
    response: {
      200: { ...SamplesPage, content: { ...SamplesPage.content, [XLSX]: { schema: Binary } } },
      304: NotModified,
    },
    handler(request, reply) {
      const { query } = request;
      async function answer(view: View, ids?: string[]) {
        const format = query.format ?? acceptedFormat(request);
        const limit = query.limit ?? (format === 'json' ? 100 : Infinity);
        const { rows, next } = pickPage(view, rowFilter(view, query, ids), { ...query, limit });
        if (format === 'json') {
          const items = (await presentSamples(db, view, rows)).map(({ sample }) => sample);
          return { generation: view.program.generation, items, next };
        }
        const { rules: _, byRisk: __, ...contents } = view;
        const layout = query.rows ?? 'samples';
        // Dashboards may ask for a page as CSV, and that is not a heavy read.
        const task = rows.length > LARGEST_PAGE ? EXPORT : { ...EXPORT, lane: 'query' as const };
        const file = await runForCaller(threads, reply, task, { view: contents, rows, format, layout });
        reply
          .type(format === 'csv' ? CSV : XLSX)
          .header('content-disposition', `attachment; filename="${layout}.${format}"`);
        linkToNext(request, reply, next);
        return Buffer.from(file.buffer, file.byteOffset, file.length);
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
        const { sample, statements } = (await presentSamples(db, view, [row]))[0]!;
        const reasons =
          program.generation === null ? null : await runForCaller(threads, reply, EXPLAIN, { program, statements });
        const screenings = await screeningsOfSample(db, program.id, sample.id);
        return { ...sample, reasons, revisions: statements, screenings };
      }),
  });
}
