import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { ATTRIBUTE_FILTER, FilterQuery } from '../../core/views/filters.ts';
import { answerFromView } from '../../core/views/polling.ts';
import { CATALOGUE_KINDS } from '../../domain/reference/roll-up.ts';
import { REFERENCE_KINDS } from '../../domain/reference/tables.ts';
import { requireAllPrograms } from '../../http/access.ts';
import { asAccepted, List, pageOf, paging } from '../../http/lists.ts';
import { fileQuery } from '../../http/record-schemas.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Count, Flag, InProgram, NotModified, OneOf, Reason, ReasonQuery } from '../../http/schemas.ts';
import { runForCaller, sizedFor } from '../../http/tasks.ts';
import { acceptUploads, sentFile } from '../../http/uploads.ts';
import type { Task } from '../../platform/threads.ts';
import { shortened } from '../../reading/findings.ts';
import { groupsOf, unmatchedOf } from './analyses.ts';
import type readTable from './read-table.ts';
import { Group, Kind, ReferenceTable, Replaced, TableUpload, Unmatched } from './schemas.ts';
import { describeTable, replaceTable } from './service.ts';

const LARGEST_FILE = 20 * 2 ** 20;
const READ: Task<typeof readTable> = { lane: 'small-upload', module: new URL('./read-table.js', import.meta.url) };

export async function routes(api: FastifyInstance, services: Services): Promise<void> {
  const route = routesOf(api, 'Reference tables');
  const { db, threads } = services;
  const path = '/reference/:kind';
  const params = Type.Object({ kind: Kind });
  await acceptUploads(api);

  route.get('/reference', {
    summary: 'Describe the reference tables',
    role: 'viewer',
    response: { 200: Type.Object({ items: Type.Array(ReferenceTable) }) },
    handler: async () => ({ items: await Promise.all(REFERENCE_KINDS.map((kind) => describeTable(db, kind))) }),
  });

  route.get(path, {
    summary: 'Describe one reference table',
    role: 'viewer',
    params,
    response: { 200: ReferenceTable },
    handler: ({ params }) => describeTable(db, params.kind),
  });

  route.put(path, {
    summary: 'Load a reference table for all programs',
    description:
      'It replaces the table of that kind. A file with any error is refused, and the same rows again change nothing.',
    role: 'admin',
    params,
    querystring: Closed({ ...fileQuery, reason: Type.Optional(Reason) }),
    bodyLimit: LARGEST_FILE,
    upload: TableUpload,
    response: { 200: Replaced },
    async handler(request, reply) {
      const { params, query, caller } = request;
      requireAllPrograms(caller);
      const file = await sentFile(request);
      const input = { kind: params.kind, file, charset: query.charset };
      const { warnings, ...read } = await runForCaller(threads, reply, sizedFor(READ, [file]), input);
      const table = { ...read, filename: file.filename && shortened(file.filename) };
      return {
        ...(await replaceTable(services, { kind: params.kind, table, actor: caller, reason: query.reason })),
        warnings,
      };
    },
  });

  route.delete(path, {
    summary: 'Remove a reference table',
    role: 'admin',
    params,
    querystring: ReasonQuery,
    response: { 200: Replaced },
    handler({ params, query, caller }) {
      requireAllPrograms(caller);
      return replaceTable(services, { kind: params.kind, table: null, actor: caller, reason: query.reason });
    },
  });

  route.get('/programs/:name/hierarchy/:kind', {
    summary: 'Count samples and failures up a catalogue’s hierarchy',
    description: `Each group comes before its members. For rates and trends, ask \`/risk?by=food_level_N\`. ${ATTRIBUTE_FILTER}`,
    role: 'viewer',
    params: InProgram({ kind: OneOf(CATALOGUE_KINDS) }),
    querystring: FilterQuery(paging),
    response: { 200: List(Group, {}), 304: NotModified },
    handler: (request, reply) =>
      answerFromView(services, reply, async (view) => {
        const { limit: _, cursor: __, ...filters } = request.query;
        const groups = await groupsOf(services.threads, view, { kind: request.params.kind, filters });
        return asAccepted(reply, pageOf(request, groups));
      }),
  });

  route.get('/programs/:name/reference/:kind/unmatched', {
    summary: 'List the program’s names that match nothing in a reference table',
    description: 'Commonest first. An alias in the program’s settings mends one.',
    role: 'viewer',
    params: InProgram({ kind: Kind }),
    querystring: Closed(paging),
    response: {
      200: List(Unmatched, {
        loaded: Flag(),
        matched: Count('As `count`, over the names that match.'),
        unmatched: Count(),
      }),
      304: NotModified,
    },
    handler: (request, reply) =>
      answerFromView(services, reply, async (view) => {
        const { names, ...counts } = await unmatchedOf(services.threads, view, { kind: request.params.kind });
        return asAccepted(reply, { ...counts, ...pageOf(request, names) });
      }),
  });
}
