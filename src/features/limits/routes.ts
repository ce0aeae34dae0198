import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { readLimits, requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { asAccepted, List, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, ReasonQuery } from '../../http/schemas.ts';
import { acceptUploads, sentFile } from '../../http/uploads.ts';
import { Limit, LimitsQuery, LimitsUpload, Replaced, Stored } from './schemas.ts';
import { replaceLimits, uploadLimits } from './service.ts';

const LARGEST_TABLE = 20 * 2 ** 20;

const Skipped = Type.Array(Limit, {
  description: 'The rows left out by `onError=skip`, as far as they were read. No broader row judges in their place.',
});

export async function routes(api: FastifyInstance, services: Services): Promise<void> {
  const route = routesOf(api, 'Limits');
  const { db } = services;
  const path = '/programs/:name/limits';
  await acceptUploads(api);

  route.put(path, {
    summary: 'Replace the table of legal limits',
    description:
      'Results that carry no limit are judged by it, stored ones too. `defaults.FIELD=VALUE` in the query gives an analyte, food, unit, from or to that the file lacks.',
    role: 'expert',
    querystring: LimitsQuery,
    bodyLimit: LARGEST_TABLE,
    upload: LimitsUpload,
    response: { 200: Replaced },
    async handler(request, reply) {
      const program = await requireProgram(db, request.params.name);
      return uploadLimits(services, program, await sentFile(request), request.query, request.caller, reply);
    },
  });

  route.get(path, {
    summary: 'List the legal limits',
    role: 'viewer',
    querystring: Closed(paging),
    response: { 200: List(Limit, { skipped: Type.Optional(Skipped) }) },
    async handler(request, reply) {
      const rows = await readLimits(db, await requireProgram(db, request.params.name));
      const [limits, skipped] = [rows.filter((row) => !row.skipped), rows.filter((row) => row.skipped)];
      const listsSkipped = skipped.length > 0 && request.query.cursor === undefined;
      return asAccepted(reply, { ...(listsSkipped && { skipped }), ...pageOf(request, limits) });
    },
  });

  route.delete(path, {
    summary: 'Empty the table of legal limits',
    role: 'expert',
    querystring: ReasonQuery,
    response: { 200: Stored },
    handler: async ({ params, query, caller }) =>
      replaceLimits(services, (await requireProgram(db, params.name)).id, [], caller, query.reason),
  });
}
