import { changeProgram, requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import type { Api } from '../../http/api.ts';
import { asAccepted, List, pageOf } from '../../http/lists.ts';
import { Accepted, Id, InProgram, NotModified, ProgramParams } from '../../http/schemas.ts';
import { answerFromAlerts } from './polling.ts';
import { listAlertIds, readAlertPart, readAlerts, requireAlert } from './repository.ts';
import { requestScan } from './scheduling.ts';
import { Alert, AlertInFull, AlertsQuery, Handling } from './schemas.ts';
import { handleAlert } from './service.ts';

const HANDLINGS = [
  { verb: 'acknowledge', state: 'acknowledged', summary: 'Say that someone is dealing with an alert' },
  { verb: 'close', state: 'closed', summary: 'Close an alert, which then stays closed for these samples' },
] as const;

export function routes(api: Api, services: Services): void {
  const { db } = services;
  const tags = ['Alerts'];
  const params = InProgram({ id: Id() });

  api.post(
    '/programs/:name/alerts/scan',
    {
      schema: {
        tags,
        summary: 'Look for alerts now',
        description: 'Batches, withdrawals and changes of rules start a scan by themselves.',
        'x-role': 'inspector',
        params: ProgramParams,
        response: { 202: Accepted },
      },
    },
    async ({ params: { name }, caller }, reply) => {
      const { id } = await requireProgram(db, name);
      const job = await changeProgram(db, id, (tx) => requestScan(tx, id, caller));
      services.dispatchJobs();
      return reply.code(202).send({ job });
    },
  );

  api.get(
    '/programs/:name/alerts',
    {
      schema: {
        tags,
        summary: 'List alerts, newest first',
        description: 'Retracted alerts are listed only when `state` asks for them.',
        'x-role': 'viewer',
        params: ProgramParams,
        querystring: AlertsQuery,
        response: { 200: List(Alert, {}), 304: NotModified },
      },
    },
    (request, reply) =>
      answerFromAlerts(services, reply, async ({ id }) => {
        const { items, next } = pageOf(request, await listAlertIds(db, id, request.query));
        return asAccepted(reply, { items: await readAlerts(db, id, items), next });
      }),
  );

  api.get(
    '/programs/:name/alerts/:id',
    {
      schema: {
        tags,
        summary: 'An alert, with its chart',
        'x-role': 'viewer',
        params,
        response: { 200: AlertInFull, 304: NotModified },
      },
    },
    ({ params: { id } }, reply) =>
      answerFromAlerts(services, reply, async (program) => ({
        ...(await requireAlert(db, program.id, id)),
        series: await readAlertPart(db, program.id, id, 'series'),
      })),
  );

  for (const { verb, state, summary } of HANDLINGS) {
    api.post(
      `/programs/:name/alerts/:id/${verb}`,
      {
        schema: {
          tags,
          summary,
          'x-role': 'inspector',
          params,
          body: Handling,
          response: { 200: Alert },
        },
      },
      async ({ params: { name, id }, body: { reason }, caller }) => {
        const program = await requireProgram(db, name);
        return handleAlert(db, program.id, id, { state, actor: caller, reason });
      },
    );
  }
}
