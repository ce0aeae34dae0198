import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { requireAllPrograms } from '../../http/access.ts';
import type { Api } from '../../http/api.ts';
import { asAccepted, List, newestFirst, pageOf, paging } from '../../http/lists.ts';
import { Closed, Flag, Id, NoContent, ReasonQuery, Text } from '../../http/schemas.ts';
import { say } from '../../messages/index.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { addDeliveries, deliverAgain, listDeliveries } from './deliveries.ts';
import { Delivery, NewWebhook, Queued, TEST_EVENT, Webhook } from './schemas.ts';
import { createWebhook, deleteWebhook, listWebhooks, requireWebhook, setEnabled } from './service.ts';

const shared = { tags: ['Webhooks'], 'x-role': 'admin' } as const;
const params = Type.Object({ id: Id() });

export function routes(api: Api, services: Services): void {
  const { db } = services;
  api.addHook('onRequest', async (request) => requireAllPrograms(request.caller));

  api.post(
    '/webhooks',
    {
      schema: {
        ...shared,
        summary: 'Send alerts to a URL',
        querystring: ReasonQuery,
        body: NewWebhook,
        response: { 201: Type.Object({ id: Id(), secret: Text('For checking signatures. Shown this once.') }) },
      },
    },
    async ({ body, query, caller }, reply) =>
      reply
        .code(201)
        .header('cache-control', 'no-store')
        .send(await createWebhook(services, body, caller, query.reason)),
  );

  api.get(
    '/webhooks',
    {
      schema: {
        ...shared,
        summary: 'List webhooks',
        querystring: Closed(paging),
        response: { 200: List(Webhook, {}) },
      },
    },
    async (request, reply) => asAccepted(reply, pageOf(request, await listWebhooks(db))),
  );

  api.patch(
    '/webhooks/:id',
    {
      schema: {
        ...shared,
        summary: 'Switch a webhook on or off',
        params,
        querystring: ReasonQuery,
        body: Closed({ enabled: Flag() }),
        response: { 200: Webhook },
      },
    },
    async ({ params, body, query, caller }) => {
      await setEnabled(db, params.id, body.enabled, caller, query.reason);
      return requireWebhook(db, params.id);
    },
  );

  api.delete(
    '/webhooks/:id',
    {
      schema: {
        ...shared,
        summary: 'Delete a webhook and its delivery log',
        params,
        querystring: ReasonQuery,
        response: { 204: NoContent },
      },
    },
    async ({ params, query, caller }, reply) => {
      await deleteWebhook(db, params.id, caller, query.reason);
      return reply.code(204).send(null);
    },
  );

  deliveryRoutes(api, services);
}

function deliveryRoutes(api: Api, { db }: Services): void {
  async function requireEnabled(id: string): Promise<void> {
    if (!(await requireWebhook(db, id)).enabled) throw new Problem(409, 'webhook-off', say('webhook-off'));
  }

  api.post(
    '/webhooks/:id/test',
    { schema: { ...shared, summary: 'Send a test event', params, response: { 202: Queued } } },
    async ({ params }, reply) => {
      await requireEnabled(params.id);
      const [delivery] = await addDeliveries(db, [params.id], TEST_EVENT, {});
      return reply.code(202).send({ delivery: delivery!.id });
    },
  );

  api.get(
    '/webhooks/:id/deliveries',
    {
      schema: {
        ...shared,
        summary: 'Read the delivery log, newest first',
        params,
        querystring: Closed(paging),
        response: { 200: List(Delivery, {}) },
      },
    },
    async (request, reply) => {
      const { id } = await requireWebhook(db, request.params.id);
      return asAccepted(reply, await newestFirst(request, (range) => listDeliveries(db, id, range)));
    },
  );

  api.post(
    '/webhooks/:id/deliveries/:delivery/retry',
    {
      schema: {
        ...shared,
        summary: 'Make another attempt now',
        params: Type.Object({ id: Id(), delivery: Id() }),
        response: { 202: Queued },
      },
    },
    async ({ params: { id, delivery } }, reply) => {
      await requireEnabled(id);
      if (!(await deliverAgain(db, id, delivery))) throw notFound(say('no-delivery', { id: delivery }));
      return reply.code(202).send({ delivery });
    },
  );
}
