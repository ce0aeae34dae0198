import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { WEBHOOK_EVENTS } from '../../core/deliveries/announce.ts';
import { addDeliveries, deliverAgain, listDeliveries } from '../../core/deliveries/repository.ts';
import { Delivery, Queued } from '../../core/deliveries/schemas.ts';
import type { Services } from '../../core/services.ts';
import { requireAllPrograms } from '../../http/access.ts';
import { asAccepted, List, newestFirst, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Flag, Id, NoContent, ReasonQuery, Text } from '../../http/schemas.ts';
import { say } from '../../messages/index.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { NewWebhook, Webhook } from './schemas.ts';
import { createWebhook, deleteWebhook, listWebhooks, requireWebhook, resume, setEnabled } from './service.ts';

const TEST_EVENT = 'webhook.test';
const params = Type.Object({ id: Id() });

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Webhooks');
  const { db } = services;
  api.addHook('onRequest', async (request) => requireAllPrograms(request.caller));

  route.post('/webhooks', {
    summary: 'Send alerts to a URL',
    role: 'admin',
    querystring: ReasonQuery,
    body: NewWebhook,
    response: { 201: Type.Object({ id: Id(), secret: Text('For checking signatures. Shown this once.') }) },
    handler: async ({ body, query, caller }, reply) =>
      reply
        .code(201)
        .header('cache-control', 'no-store')
        .send(await createWebhook(services, body, caller, query.reason)),
  });

  route.get('/webhooks', {
    summary: 'List webhooks',
    role: 'admin',
    querystring: Closed(paging),
    response: { 200: List(Webhook, {}) },
    handler: async (request, reply) => asAccepted(reply, pageOf(request, await listWebhooks(db))),
  });

  route.patch('/webhooks/:id', {
    summary: 'Switch a webhook on or off',
    role: 'admin',
    params,
    querystring: ReasonQuery,
    body: Closed({ enabled: Flag() }),
    response: { 200: Webhook },
    async handler({ params, body, query, caller }) {
      await setEnabled(db, params.id, body.enabled, caller, query.reason);
      return requireWebhook(db, params.id);
    },
  });

  route.delete('/webhooks/:id', {
    summary: 'Delete a webhook and its delivery log',
    role: 'admin',
    params,
    querystring: ReasonQuery,
    response: { 204: NoContent },
    async handler({ params, query, caller }, reply) {
      await deleteWebhook(db, params.id, caller, query.reason);
      return reply.code(204).send(null);
    },
  });

  deliveryRoutes(api, services);
}

function deliveryRoutes(api: FastifyInstance, { db }: Services): void {
  const route = routesOf(api, 'Webhooks');
  async function requireEnabled(id: string): Promise<void> {
    if (!(await requireWebhook(db, id)).enabled) throw new Problem(409, 'webhook-off', say('webhook-off'));
  }

  route.post('/webhooks/:id/test', {
    summary: 'Send a test event',
    role: 'admin',
    params,
    response: { 202: Queued },
    async handler({ params }, reply) {
      await requireEnabled(params.id);
      const [delivery] = await addDeliveries(db, [{ webhookId: params.id }], TEST_EVENT, {});
      return reply.code(202).send({ delivery: delivery!.id });
    },
  });

  route.get('/webhooks/:id/deliveries', {
    summary: 'Read the delivery log, newest first',
    role: 'admin',
    params,
    querystring: Closed(paging),
    response: { 200: List(Delivery([...WEBHOOK_EVENTS, TEST_EVENT]), {}) },
    async handler(request, reply) {
      const { id } = await requireWebhook(db, request.params.id);
      return asAccepted(reply, await newestFirst(request, (range) => listDeliveries(db, id, range)));
    },
  });

  route.post('/webhooks/:id/deliveries/:delivery/retry', {
    summary: 'Make another attempt now',
    role: 'admin',
    params: Type.Object({ id: Id(), delivery: Id() }),
    response: { 202: Queued },
    async handler({ params: { id, delivery } }, reply) {
      await requireEnabled(id);
      if (!(await deliverAgain(db, id, delivery))) throw notFound(say('no-delivery', { id: delivery }));
      await resume(db, id);
      return reply.code(202).send({ delivery });
    },
  });
}
