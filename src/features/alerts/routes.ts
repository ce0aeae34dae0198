import type { FastifyInstance } from 'fastify';
import { changeProgram, requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { asAccepted, List, pageOf } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Accepted, Id, InProgram, NotModified } from '../../http/schemas.ts';
import { answerFromAlerts } from './polling.ts';
import { listAlertIds, readAlertPart, readAlerts, requireAlert } from './repository.ts';
import { requestScan } from './scheduling.ts';
import { Alert, AlertInFull, AlertsQuery, Handling } from './schemas.ts';
import { handleAlert } from './service.ts';

const HANDLINGS = [
  { verb: 'acknowledge', state: 'acknowledged', summary: 'Say that someone is dealing with an alert' },
  { verb: 'close', state: 'closed', summary: 'Close an alert, which then stays closed for these samples' },
] as const;

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Alerts');
  const { db } = services;
  const params = InProgram({ id: Id() });

  route.post('/programs/:name/alerts/scan', {
    summary: 'Look for alerts now',
    description: 'Batches, withdrawals and changes of rules start a scan by themselves.',
    role: 'inspector',
    response: { 202: Accepted },
    async handler({ params: { name }, caller }, reply) {
      const { id } = await requireProgram(db, name);
      const job = await changeProgram(db, id, (tx) => requestScan(tx, id, caller));
      services.dispatchJobs();
      return reply.code(202).send({ job });
    },
  });

  route.get('/programs/:name/alerts', {
    summary: 'List alerts, newest first',
    description: 'Retracted alerts are listed only when `state` asks for them.',
    role: 'viewer',
    querystring: AlertsQuery,
    response: { 200: List(Alert, {}), 304: NotModified },
    handler: (request, reply) =>
      answerFromAlerts(services, reply, async ({ id }) => {
        const { items, next } = pageOf(request, await listAlertIds(db, id, request.query));
        return asAccepted(reply, { items: await readAlerts(db, id, items), next });
      }),
  });

  route.get('/programs/:name/alerts/:id', {
    summary: 'An alert, with its chart',
    role: 'viewer',
    params,
    response: { 200: AlertInFull, 304: NotModified },
    handler: ({ params: { id } }, reply) =>
      answerFromAlerts(services, reply, async (program) => ({
        ...(await requireAlert(db, program.id, id)),
        series: await readAlertPart(db, program.id, id, 'series'),
      })),
  });

  for (const { verb, state, summary } of HANDLINGS) {
    route.post(`/programs/:name/alerts/:id/${verb}`, {
      summary,
      role: 'inspector',
      params,
      body: Handling,
      response: { 200: Alert },
      async handler({ params: { name, id }, body: { reason }, caller }) {
        const program = await requireProgram(db, name);
        return handleAlert(db, program.id, id, { state, actor: caller, reason });
      },
    });
  }
}
