import type { FastifyInstance, FastifyReply } from 'fastify';
import { requireProgram } from '../../core/programs/repository.ts';
import { takesRecords } from '../../core/records/records-route.ts';
import type { Services } from '../../core/services.ts';
import { Downloadable } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { runForCaller } from '../../http/tasks.ts';
import { acceptUploads, sentFile } from '../../http/uploads.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { Problem } from '../../platform/problem.ts';
import type { Task } from '../../platform/threads.ts';
import { ROLES } from '../../text/grants.ts';
import { programNow, sendPlan } from './answers.ts';
import type makePlan from './make-plan.ts';
import type { Upload } from './make-plan.ts';
import { requireFreeName } from './repository.ts';
import { Plan, PlanQuery, PlanRequest } from './schemas.ts';
import { storedPlanRoutes } from './stored-routes.ts';

const MAKE: Task<typeof makePlan> = { lane: 'heavy-read', module: new URL('./make-plan.js', import.meta.url) };
const LARGEST_JSON = 16 * 2 ** 20;

const shared = {
  role: 'viewer',
  response: { 200: Downloadable(Plan, 'The plan. It is stored only if it has a `name`.') },
} as const;

function checkRequest(request: PlanRequest, hasList: boolean): void {
  const given = (...names: (keyof PlanRequest)[]) => names.find((name) => request[name] !== undefined);
  const isSurvey = request.objective === 'prevalence';
  if (!isSurvey && !given('budget', 'money')) throw invalidAt('/budget', say('plan-needs-budget'));
  if (!isSurvey && given('detect', 'margin')) throw invalidAt('/objective', say('precision-needs-prevalence'));
  if (request.by?.length) return;
  if (!hasList && !isSurvey) throw invalidAt('', say('plan-needs-segments'));
  if (given('minimum', 'cap', 'segments')) throw invalidAt('/by', say('bounds-need-segments'));
}

export async function routes(api: FastifyInstance, services: Services): Promise<void> {
  const { db, threads, reactions } = services;
  async function answer(reply: FastifyReply, programName: string, request: PlanRequest, upload?: Upload) {
    const { name, keyId, role } = reply.request.caller;
    if (request.name !== undefined && ROLES.indexOf(role) < ROLES.indexOf('expert')) {
      throw new Problem(403, 'forbidden', say('storing-needs-expert'));
    }
    checkRequest(request, upload !== undefined);
    const now = await programNow(services, await requireProgram(db, programName));
    const basis = `${now.program.dataVersion}.${now.program.generation}`;
    if ((request.basis ?? basis) !== basis) throw new Problem(409, 'plan-outdated', say('plan-outdated'));
    if (request.name !== undefined) await requireFreeName(db, now.program.id, request.name);
    const input = { ...now, request: { ...request, basis }, upload, actor: { name, keyId }, reactions };
    return sendPlan(reply, (form) => runForCaller(threads, reply, MAKE, { ...input, ...form }));
  }

  routesOf(api, 'Plans').post('/programs/:name/plans', {
    ...shared,
    summary: 'Say which samples to take',
    body: PlanRequest,
    bodyLimit: LARGEST_JSON,
    handler({ params, body: { candidates, ...request } }, reply) {
      if (!candidates) return answer(reply, params.name, request);
      const bytes = Buffer.from(JSON.stringify({ candidates }));
      const file = { bytes, mediaType: 'application/json', limit: LARGEST_JSON };
      return answer(reply, params.name, request, { file, list: 'candidates', rows: 'candidates' });
    },
  });

  await api.register(async (uploads: FastifyInstance) => {
    await acceptUploads(uploads);
    routesOf(uploads, 'Plans').post('/programs/:name/plans/from-file', {
      ...takesRecords,
      ...shared,
      summary: 'Plan with a list of candidates or segments',
      querystring: PlanQuery,
      async handler(request, reply) {
        const { rows, ...query } = request.query;
        return answer(reply, request.params.name, query, { file: await sentFile(request), rows });
      },
    });
  });

  storedPlanRoutes(api, services);
}
