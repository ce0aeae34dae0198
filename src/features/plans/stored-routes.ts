import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import Type from 'typebox';
import { findBatch } from '../../core/batches/repository.ts';
import { changeProgram, requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { asAccepted, Downloadable, List, newestFirst, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Id, InProgram, NoContent, Ordinal, PlanName, ReasonQuery } from '../../http/schemas.ts';
import { runForCaller } from '../../http/tasks.ts';
import { say } from '../../messages/index.ts';
import { notFound } from '../../platform/problem.ts';
import type { Task } from '../../platform/threads.ts';
import { programNow, sendPlan } from './answers.ts';
import { approvePlan, deletePlan, linkBatch } from './changes.ts';
import type readProgress from './read-progress.ts';
import { listPlans, type PlanRow, requirePlan } from './repository.ts';
import type revise from './revise-plan.ts';
import { Approval, PlanEdit, PlanSummary, Progress, Replanning, StoredPlan } from './schemas.ts';
import type showPlan from './show-plan.ts';

const lane = 'heavy-read';
const SHOW: Task<typeof showPlan> = { lane, module: new URL('./show-plan.js', import.meta.url) };
const REVISE: Task<typeof revise> = { lane, module: new URL('./revise-plan.js', import.meta.url) };
const PROGRESS: Task<typeof readProgress> = { lane, module: new URL('./read-progress.js', import.meta.url) };

export function storedPlanRoutes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Plans');
  const { db, threads, views, reactions, commitChange } = services;
  const path = '/programs/:name/plans/:plan';
  const params = InProgram({ plan: PlanName() });
  const changing = {
    role: 'expert',
    params,
    response: { 200: Downloadable(StoredPlan, 'The plan as it now is.') },
  } as const;

  async function open(
    { params, caller }: FastifyRequest & { params: { name: string; plan: string } },
    reason?: string,
  ) {
    const program = await requireProgram(db, params.name);
    const by = { programId: program.id, actor: { name: caller.name, keyId: caller.keyId }, reason };
    return { program, by, plan: await requirePlan(db, program.id, params.plan) };
  }
  const show = (reply: FastifyReply, plan: PlanRow, revision?: number) =>
    sendPlan(reply, (form) => runForCaller(threads, reply, SHOW, { plan, revision, ...form }));

  route.get('/programs/:name/plans', {
    summary: 'List stored plans, newest first',
    role: 'viewer',
    querystring: Closed(paging),
    response: { 200: List(PlanSummary, {}) },
    async handler(request, reply) {
      const program = await requireProgram(db, request.params.name);
      return asAccepted(reply, await newestFirst(request, (range) => listPlans(db, program.id, range)));
    },
  });

  route.get(path, {
    summary: 'Read a stored plan',
    role: 'viewer',
    params,
    querystring: Closed({ revision: Type.Optional(Ordinal('The latest, unless given.')) }),
    response: { 200: Downloadable(StoredPlan, 'As it was stored, whatever has been posted since.') },
    handler: async (request, reply) => show(reply, (await open(request)).plan, request.query.revision),
  });

  route.patch(path, {
    ...changing,
    summary: 'Change the samples of some lines',
    description: 'It stores a new revision, which is a draft.',
    body: PlanEdit,
    async handler(request, reply) {
      const opened = await open(request, request.body.reason);
      const input = { ...opened, edit: request.body, reactions };
      return show(reply, opened.plan, await runForCaller(threads, reply, REVISE, input));
    },
  });

  route.post(`${path}/replan`, {
    ...changing,
    summary: 'Plan the rest again, from what has come in',
    description: 'It stores a new revision, which is a draft. Samples that were taken stay, and earlier edits do not.',
    body: Replanning,
    async handler(request, reply) {
      const { program, plan, by } = await open(request, request.body.reason);
      const input = { ...(await programNow(services, program)), plan, by, replanning: request.body, reactions };
      return show(reply, plan, await runForCaller(threads, reply, REVISE, input));
    },
  });

  route.post(`${path}/approve`, {
    ...changing,
    summary: 'Approve a plan’s latest revision',
    body: Approval,
    async handler(request, reply) {
      const { plan, by } = await open(request, request.body.reason);
      await approvePlan(services, by, plan, request.body.revision);
      return show(reply, plan);
    },
  });

  route.delete(path, {
    summary: 'Delete a plan that was never approved and has no batches',
    role: 'expert',
    params,
    querystring: ReasonQuery,
    response: { 204: NoContent },
    async handler(request, reply) {
      const { plan, by } = await open(request, request.query.reason);
      await deletePlan(services, by, plan);
      return reply.code(204).send(null);
    },
  });

  route.get(`${path}/progress`, {
    summary: 'Planned against taken, and predicted against found',
    role: 'viewer',
    params,
    response: { 200: Downloadable(Progress, 'From the samples of the batches that are linked to the plan.') },
    async handler(request, reply) {
      const { program: current, plan } = await open(request);
      const { program, dataset } = await views.latest(current);
      return asAccepted(reply, await runForCaller(threads, reply, PROGRESS, { program, dataset, plan }));
    },
  });

  for (const linked of [true, false]) {
    route[linked ? 'put' : 'delete'](`${path}/batches/:id`, {
      summary: linked ? 'Link a stored batch to a plan, in place of any other' : 'Unlink a batch from a plan',
      role: 'inspector',
      params: InProgram({ plan: PlanName(), id: Id() }),
      querystring: ReasonQuery,
      response: { 204: NoContent },
      async handler(request, reply) {
        const { program, by } = await open(request, request.query.reason);
        const { id } = request.params;
        if (!(await findBatch(db, program.id, id))) throw notFound(say('no-batch', { id }));
        await changeProgram(db, program.id, async (tx, locked) => {
          const plan = await requirePlan(tx, program.id, request.params.plan);
          await linkBatch({ db: tx, commitChange }, locked, by, { plan, batch: id, linked });
        });
        return reply.code(204).send(null);
      },
    });
  }
}
