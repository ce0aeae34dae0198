import Type from 'typebox';
import { readLimits, requireProgram } from '../../core/programs/repository.ts';
import { VerdictChanges } from '../../core/programs/verdict-changes.ts';
import type { Services } from '../../core/services.ts';
import type { Api } from '../../http/api.ts';
import { asAccepted, List, pageOf, paging } from '../../http/lists.ts';
import { fileQuery } from '../../http/record-schemas.ts';
import {
  Closed,
  Count,
  Day,
  Id,
  Nullable,
  OneOf,
  ProgramParams,
  Reason,
  ReasonQuery,
  Text,
} from '../../http/schemas.ts';
import { acceptUploads, sentFile, UploadBody } from '../../http/uploads.ts';
import type { Task } from '../../platform/threads.ts';
import type readLimitFile from './read-limits.ts';
import { replaceLimits } from './service.ts';

const READ: Task<typeof readLimitFile> = { lane: 'bulk', module: new URL('./read-limits.js', import.meta.url) };
const LARGEST_TABLE = 20 * 2 ** 20;

const Limit = Type.Object({
  analyte: Text(),
  limit: Text(),
  unit: Type.Optional(Text()),
  food: Type.Optional(Text('Any food, if left out.')),
  from: Type.Optional(Day('The first day of sampling that it holds for.')),
  to: Type.Optional(Day('The last.')),
  decimalMark: Type.Optional(OneOf(['.', ','])),
});

const Replaced = Type.Object({
  limits: Count(),
  changed: VerdictChanges,
  job: Nullable(Id('The training that follows, if one is due.')),
});

const upload = UploadBody(
  Type.Object(
    { limits: Type.Array(Limit) },
    { examples: [{ limits: [{ analyte: 'lead', food: 'cured meat', limit: '0.5', unit: 'mg/kg' }] }] },
  ),
  'analyte,food,limit,unit,from\nlead,cured meat,0.5,mg/kg,2023-06-30\n',
);

export async function routes(api: Api, services: Services): Promise<void> {
  const { db } = services;
  const path = '/programs/:name/limits';
  const shared = { tags: ['Limits'], params: ProgramParams };
  await acceptUploads(api);

  api.put(
    path,
    {
      bodyLimit: LARGEST_TABLE,
      config: { upload },
      schema: {
        ...shared,
        summary: 'Replace the table of legal limits',
        description: 'Results that carry no limit are judged by it, stored ones too.',
        'x-role': 'expert',
        querystring: Closed({ ...fileQuery, reason: Type.Optional(Reason) }),
        response: { 200: Replaced },
      },
    },
    async (request) => {
      const { params, query, caller } = request;
      const program = await requireProgram(db, params.name);
      const limits = await services.threads.run(READ, {
        program,
        file: await sentFile(request),
        charset: query.charset,
      });
      return replaceLimits(services, program.id, limits, caller, query.reason);
    },
  );

  api.get(
    path,
    {
      schema: {
        ...shared,
        summary: 'List the legal limits',
        'x-role': 'viewer',
        querystring: Closed(paging),
        response: { 200: List(Limit, {}) },
      },
    },
    async (request, reply) => {
      const limits = await readLimits(db, await requireProgram(db, request.params.name));
      return asAccepted(reply, pageOf(request, limits));
    },
  );

  api.delete(
    path,
    {
      schema: {
        ...shared,
        summary: 'Empty the table of legal limits',
        'x-role': 'expert',
        querystring: ReasonQuery,
        response: { 200: Replaced },
      },
    },
    async ({ params, query, caller }) =>
      replaceLimits(services, (await requireProgram(db, params.name)).id, [], caller, query.reason),
  );
}
