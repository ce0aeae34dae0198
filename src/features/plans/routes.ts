import type { FastifyInstance, FastifyReply } from 'fastify';
import { noGeneration } from '../../core/generations/repository.ts';
import { requireProgram } from '../../core/programs/repository.ts';
import { takesRecords } from '../../core/records/records-route.ts';
import type { Services } from '../../core/services.ts';
import { acceptedFormat, CSV, XLSX } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Binary } from '../../http/schemas.ts';
import { runForCaller } from '../../http/tasks.ts';
import { acceptUploads, sentFile } from '../../http/uploads.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import type { Task } from '../../platform/threads.ts';
import type plan from './make-plan.ts';
import type { Input } from './make-plan.ts';
import { Plan, PlanQuery, PlanRequest } from './schemas.ts';

const PLAN: Task<typeof plan> = { lane: 'heavy-read', module: new URL('./make-plan.js', import.meta.url) };
const LARGEST_JSON = 16 * 2 ** 20;

const shared = {
  role: 'viewer',
  response: {
    200: {
      description: 'The plan, as `Accept` prefers it. Nothing is stored.',
      content: { 'application/json': { schema: Plan }, 'text/csv': { schema: Binary }, [XLSX]: { schema: Binary } },
    },
  },
} as const;

export async function routes(api: FastifyInstance, { db, views, threads }: Services): Promise<void> {
  const route = routesOf(api, 'Forecast');
  async function answer(
    reply: FastifyReply,
    name: string,
    request: PlanRequest,
    candidates?: Pick<Input, 'file' | 'list'>,
  ) {
    if (!request.by?.length) {
      if (!candidates) throw invalidAt('', say('plan-needs-segments'));
      if (request.minimum !== undefined || request.cap !== undefined || request.segments) {
        throw invalidAt('/by', say('bounds-need-segments'));
      }
    }
    const { program, dataset } = await views.latest(await requireProgram(db, name));
    if (program.generation === null) throw noGeneration();
    const format = acceptedFormat(reply.request);
    const made = await runForCaller(threads, reply, PLAN, { program, dataset, request, ...candidates, format });
    if (!(made instanceof Uint8Array)) return made;
    reply.type(format === 'csv' ? CSV : XLSX).header('content-disposition', `attachment; filename="plan.${format}"`);
    return Buffer.from(made);
  }

  route.post('/programs/:name/plans', {
    ...shared,
    summary: 'Say which samples to take',
    body: PlanRequest,
    bodyLimit: LARGEST_JSON,
    handler({ params, body: { candidates, ...request } }, reply) {
      if (!candidates) return answer(reply, params.name, request);
      const bytes = Buffer.from(JSON.stringify({ candidates }));
      const file = { bytes, mediaType: 'application/json', limit: LARGEST_JSON };
      return answer(reply, params.name, request, { file, list: 'candidates' });
    },
  });

  await api.register(async (uploads: FastifyInstance) => {
    await acceptUploads(uploads);
    routesOf(uploads, 'Forecast').post('/programs/:name/plans/from-file', {
      ...takesRecords,
      ...shared,
      summary: 'Choose from a file of candidates',
      querystring: PlanQuery,
      handler: async (request, reply) =>
        answer(reply, request.params.name, { ...request.query }, { file: await sentFile(request) }),
    });
  });
}
