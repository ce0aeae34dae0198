import type { FastifyInstance } from 'fastify';
import type { Actor } from '../../core/audit.ts';
import { requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { traitsOf } from '../../domain/cases/traits.ts';
import { asAccepted } from '../../http/downloads.ts';
import { List, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Id, InProgram, NoContent, ReasonQuery } from '../../http/schemas.ts';
import { say } from '../../messages/index.ts';
import { Problem } from '../../platform/problem.ts';
import { type Change, changeCase } from './changing.ts';
import { addAlerts, addSamples, removeAlert, removeSample } from './links.ts';
import { presentCaseSamples, presentSuggestions, readCase, readScope, suggestAlerts } from './reading.ts';
import { reopenCase } from './reopening.ts';
import { isOwnedBy, listCases, requireCase } from './repository.ts';
import {
  Action,
  AddedAlerts,
  AddedSamples,
  Case,
  CaseChanges,
  CaseInFull,
  CaseSample,
  CasesQuery,
  Closing,
  NewAction,
  NewCase,
  NewNote,
  Note,
  Reopening,
  SampleId,
  Suggestion,
} from './schemas.ts';
import { addNote, closeCase, editCase, openCase, recordAction, removeAction } from './service.ts';

interface CaseRequest {
  params: { name: string; id: string };
  caller: Actor;
}

const CASES = '/programs/:name/cases';
const CASE = `${CASES}/:id`;
const params = InProgram({ id: Id() });

const viewOf = async ({ db, views }: Services, name: string) => views.latest(await requireProgram(db, name));

export function routes(api: FastifyInstance, services: Services): void {
  readingRoutes(api, services);
  changingRoutes(api, services);
}

function readingRoutes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Cases');
  const { db } = services;

  route.get(CASES, {
    summary: 'List cases, newest first',
    role: 'viewer',
    querystring: CasesQuery,
    response: { 200: List(Case, {}) },
    async handler(request, reply) {
      const { params, query, caller } = request;
      const program = await requireProgram(db, params.name);
      const traits = query.firm === undefined ? undefined : traitsOf(await services.views.latest(program));
      const cases = await listCases(db, program.id, query, traits && ((firm) => traits.keyOf('firm', firm)!));
      const wanted = cases.filter((found) => query.mine === undefined || isOwnedBy(found, caller.name) === query.mine);
      return asAccepted(reply, pageOf(request, wanted));
    },
  });

  route.get(CASE, {
    summary: 'A case, with its alerts, notes, actions and history',
    role: 'viewer',
    params,
    response: { 200: CaseInFull },
    handler: async ({ params: { name, id } }) => readCase(db, (await requireProgram(db, name)).id, id),
  });

  route.get(`${CASE}/samples`, {
    summary: 'List a case’s samples, by date',
    role: 'viewer',
    params,
    querystring: Closed(paging),
    response: { 200: List(CaseSample, {}) },
    async handler(request, reply) {
      const view = await viewOf(services, request.params.name);
      const scope = await readScope(db, view, await requireCase(db, view.program.id, request.params.id));
      const { items, next } = pageOf(request, scope.samples());
      return asAccepted(reply, { items: await presentCaseSamples(db, view, scope, items), next });
    },
  });

  route.get(`${CASE}/suggestions`, {
    summary: 'List the open and acknowledged alerts that belong with a case, most alike first',
    role: 'viewer',
    params,
    querystring: Closed(paging),
    response: { 200: List(Suggestion, {}) },
    async handler(request, reply) {
      const view = await viewOf(services, request.params.name);
      const found = await requireCase(db, view.program.id, request.params.id);
      const { items, next } = pageOf(request, await suggestAlerts(db, view, found));
      return asAccepted(reply, { items: await presentSuggestions(db, view.program.id, items), next });
    },
  });
}

function changingRoutes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Cases');
  const { db } = services;
  const role = 'inspector';

  async function change<Result>({ params, caller }: CaseRequest, work: (change: Change) => Promise<Result>) {
    const program = await requireProgram(db, params.name);
    return changeCase(services, { program, actor: caller, target: params.id }, work);
  }
  const changeAndRead = (request: CaseRequest, work: (change: Change) => Promise<void>) =>
    change(request, async (made) => {
      await work(made);
      return readCase(made.tx, made.program.id, made.found.id);
    });

  route.post(CASES, {
    summary: 'Open a case',
    role,
    body: NewCase,
    response: { 201: CaseInFull },
    async handler({ params, body, caller }, reply) {
      const view = await viewOf(services, params.name);
      return reply.code(201).send(await openCase(services, view, body, caller));
    },
  });

  route.patch(CASE, {
    summary: 'Change a case’s title, owner, due date, firm, lot or reference',
    role,
    params,
    body: CaseChanges,
    response: { 200: CaseInFull },
    handler: (request) => changeAndRead(request, (made) => editCase(made, request.body)),
  });

  route.post(`${CASE}/alerts`, {
    summary: 'Add alerts to a case',
    role,
    params,
    body: AddedAlerts,
    response: { 200: CaseInFull },
    handler: (request) => changeAndRead(request, (made) => addAlerts(made, request.body.alerts)),
  });

  route.delete(`${CASE}/alerts/:alert`, {
    summary: 'Take an alert out of a case',
    role,
    params: InProgram({ id: Id(), alert: Id() }),
    querystring: ReasonQuery,
    response: { 204: NoContent },
    async handler(request, reply) {
      await change(request, (made) => removeAlert(made, request.params.alert, request.query.reason));
      return reply.code(204).send(null);
    },
  });

  route.post(`${CASE}/samples`, {
    summary: 'Add samples or follow-up samples to a case',
    role,
    params,
    body: AddedSamples,
    response: { 200: CaseInFull },
    async handler(request) {
      const view = await viewOf(services, request.params.name);
      return changeAndRead(request, (made) => addSamples(made, view, request.body.samples, request.body.followUp));
    },
  });

  route.delete(`${CASE}/samples/:sample`, {
    summary: 'Take an added sample out of a case',
    role,
    params: InProgram({ id: Id(), sample: SampleId }),
    querystring: ReasonQuery,
    response: { 204: NoContent },
    async handler(request, reply) {
      await change(request, (made) => removeSample(made, request.params.sample, request.query.reason));
      return reply.code(204).send(null);
    },
  });

  route.post(`${CASE}/notes`, {
    summary: 'Write a note, which cannot be changed or removed',
    role,
    params,
    body: NewNote,
    response: { 201: Note },
    handler: async (request, reply) =>
      reply.code(201).send(await change(request, (made) => addNote(made, request.body.text))),
  });

  route.post(`${CASE}/actions`, {
    summary: 'Record an action taken',
    role,
    params,
    body: NewAction,
    response: { 201: Action },
    handler: async (request, reply) =>
      reply.code(201).send(await change(request, (made) => recordAction(made, request.body))),
  });

  route.delete(`${CASE}/actions/:action`, {
    summary: 'Remove an action that was recorded by mistake',
    role,
    params: InProgram({ id: Id(), action: Id() }),
    querystring: ReasonQuery,
    response: { 204: NoContent },
    async handler(request, reply) {
      await change(request, (made) => removeAction(made, request.params.action, request.query.reason));
      return reply.code(204).send(null);
    },
  });

  route.post(`${CASE}/close`, {
    summary: 'Close a case, and its alerts',
    description: 'It reopens if one of its alerts does, or on a failing sample that it did not have at closing.',
    role,
    params,
    body: Closing,
    response: { 200: CaseInFull },
    async handler(request) {
      const view = await viewOf(services, request.params.name);
      return changeAndRead(request, (made) => closeCase(made, view, request.body));
    },
  });

  route.post(`${CASE}/reopen`, {
    summary: 'Reopen a case',
    role,
    params,
    body: Reopening,
    response: { 200: CaseInFull },
    handler: (request) =>
      changeAndRead(request, async ({ tx, program, found, actor }) => {
        if (found.state === 'open') throw new Problem(409, 'case-open', say('case-open', { number: found.number }));
        await reopenCase(tx, program, found, { actor, reason: request.body.reason });
      }),
  });
}
