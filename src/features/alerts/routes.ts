import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Actor } from '../../core/audit.ts';
import { changeProgram, readSettings, requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { allRules, DEFAULT_RULES, FALSE_ALERTS_PER_YEAR } from '../../domain/alerts/settings.ts';
import { asAccepted, List, pageOf } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Accepted, Id, InProgram, NotModified } from '../../http/schemas.ts';
import { answerFromAlerts } from './polling.ts';
import { listAlertIds, readAlertPart, readAlerts, readHandlings, requireAlerts } from './repository.ts';
import { requestScan } from './scheduling.ts';
import {
  Alert,
  AlertInFull,
  AlertsQuery,
  Handling,
  HandlingOfMany,
  Reopening,
  ReopeningOfMany,
  SettingsInForce,
} from './schemas.ts';
import { handleAlerts } from './service.ts';
import { asksForTopics, topicFilter } from './topics.ts';

const HANDLINGS = [
  { verb: 'acknowledge', state: 'acknowledged', summary: 'Say that someone is dealing with an alert' },
  { verb: 'close', state: 'closed', summary: 'Close an alert, until there is new evidence' },
  { verb: 'reopen', state: 'open', summary: 'Open an alert again' },
] as const;

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Alerts');
  const { db, views, reactions } = services;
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
      answerFromAlerts(services, reply, async (program) => {
        const [{ id }, { query }] = [program, request];
        const isWanted = asksForTopics(query) ? topicFilter(await views.latest(program), query) : undefined;
        const { items, next } = pageOf(request, await listAlertIds(db, id, query, isWanted));
        return asAccepted(reply, { items: await readAlerts(db, id, items), next });
      }),
  });

  route.get('/programs/:name/alerts/settings', {
    summary: 'What raises an alert, with the defaults filled in',
    description: 'Change it with `alerts` in the program’s settings.',
    role: 'viewer',
    response: { 200: SettingsInForce },
    async handler({ params: { name } }) {
      const { alerts = {} } = await readSettings(db, await requireProgram(db, name));
      const defaults = new Map(Object.entries(DEFAULT_RULES));
      return {
        falseAlertsPerYear: alerts.falseAlertsPerYear ?? FALSE_ALERTS_PER_YEAR,
        rules: allRules(alerts).map(([name, rule]) => ({ name, rule, usual: defaults.get(name) ?? null })),
      };
    },
  });

  route.get('/programs/:name/alerts/:id', {
    summary: 'An alert, with its chart',
    role: 'viewer',
    params,
    response: { 200: AlertInFull, 304: NotModified },
    handler: ({ params: { id } }, reply) =>
      answerFromAlerts(services, reply, async (program) => ({
        ...(await requireAlerts(db, program.id, [id]))[0]!,
        handlings: await readHandlings(db, id.toLowerCase()),
        series: await readAlertPart(db, program.id, id, 'series'),
      })),
  });

  for (const { verb, state, summary } of HANDLINGS) {
    async function handle(name: string, ids: string[], actor: Actor, reason?: string) {
      const program = await requireProgram(db, name);
      return db.transaction().execute((tx) => handleAlerts(tx, reactions, program, ids, { state, actor, reason }));
    }

    route.post(`/programs/:name/alerts/:id/${verb}`, {
      summary,
      role: 'inspector',
      params,
      body: state === 'open' ? Reopening : Handling,
      response: { 200: Alert },
      handler: async ({ params: { name, id }, body, caller }) => (await handle(name, [id], caller, body.reason))[0]!,
    });

    route.post(`/programs/:name/alerts/${verb}`, {
      summary: `${verb[0]!.toUpperCase()}${verb.slice(1)} several alerts: all of them, or none`,
      role: 'inspector',
      body: state === 'open' ? ReopeningOfMany : HandlingOfMany,
      response: { 200: Type.Object({ items: Type.Array(Alert) }) },
      handler: async ({ params: { name }, body, caller }) => ({
        items: await handle(name, body.ids, caller, body.reason),
      }),
    });
  }
}
