import type { FastifyInstance } from 'fastify';
import { EVENT_TYPES } from '../../core/deliveries/announce.ts';
import { addDeliveries, deliverAgain, listDeliveries } from '../../core/deliveries/repository.ts';
import { Delivery, Queued } from '../../core/deliveries/schemas.ts';
import { requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { negotiateReader } from '../../http/language.ts';
import { asAccepted, List, newestFirst, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Flag, Id, InProgram, NoContent, ReasonQuery } from '../../http/schemas.ts';
import { say } from '../../messages/index.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { TEST_EVENT } from './compose.ts';
import { NewSubscription, Subscription, SubscriptionChanges } from './schemas.ts';
import { changeSubscription, listSubscriptions, requireSubscription, subscribe, unsubscribe } from './service.ts';

const params = InProgram({ id: Id() });

export function routes(api: FastifyInstance, { db, config }: Services): void {
  const route = routesOf(api, 'Mail');

  function requireMail(): void {
    if (!config.mail) throw new Problem(409, 'mail-off', say('mail-off'));
  }
  async function subscriptionAt({ name, id }: { name: string; id: string }) {
    const programId = (await requireProgram(db, name)).id;
    return { programId, ...(await requireSubscription(db, programId, id)) };
  }

  route.post('/programs/:name/subscriptions', {
    summary: 'Mail a program’s alerts to an address',
    role: 'inspector',
    body: NewSubscription,
    response: { 201: Subscription },
    async handler({ params, body, caller }, reply) {
      const program = await requireProgram(db, params.name);
      requireMail();
      const { language } = negotiateReader(reply);
      const wanted = { frequency: 'immediate' as const, hour: 7, timeZone: 'UTC', language, ...body };
      return reply.code(201).send(await subscribe(db, program.id, wanted, caller));
    },
  });

  route.get('/programs/:name/subscriptions', {
    summary: 'List the addresses that get a program’s alerts',
    role: 'inspector',
    querystring: Closed(paging),
    response: { 200: List(Subscription, { canSend: Flag('Whether the service has a mail server.') }) },
    async handler(request, reply) {
      const { id } = await requireProgram(db, request.params.name);
      return asAccepted(reply, { canSend: !!config.mail, ...pageOf(request, await listSubscriptions(db, id)) });
    },
  });

  route.patch('/programs/:name/subscriptions/:id', {
    summary: 'Change when mail is sent, or its language',
    role: 'inspector',
    params,
    body: SubscriptionChanges,
    response: { 200: Subscription },
    handler: async ({ params: { name, id }, body, caller }) =>
      changeSubscription(db, (await requireProgram(db, name)).id, id, body, caller),
  });

  route.delete('/programs/:name/subscriptions/:id', {
    summary: 'End a subscription, and delete its delivery log',
    role: 'inspector',
    params,
    querystring: ReasonQuery,
    response: { 204: NoContent },
    async handler({ params, query, caller }, reply) {
      const { programId, id } = await subscriptionAt(params);
      await unsubscribe(db, programId, id, caller, query.reason);
      return reply.code(204).send(null);
    },
  });

  route.post('/programs/:name/subscriptions/:id/test', {
    summary: 'Send a test mail',
    role: 'inspector',
    params,
    response: { 202: Queued },
    async handler({ params }, reply) {
      const { id } = await subscriptionAt(params);
      requireMail();
      const [delivery] = await addDeliveries(db, [{ subscriptionId: id }], TEST_EVENT, {});
      return reply.code(202).send({ delivery: delivery!.id });
    },
  });

  route.get('/programs/:name/subscriptions/:id/deliveries', {
    summary: 'Read the delivery log, newest first',
    description: 'It has an item for each event. Those that fall due together go as one mail.',
    role: 'inspector',
    params,
    querystring: Closed(paging),
    response: { 200: List(Delivery([...EVENT_TYPES, TEST_EVENT]), {}) },
    async handler(request, reply) {
      const { id } = await subscriptionAt(request.params);
      return asAccepted(reply, await newestFirst(request, (range) => listDeliveries(db, id, range)));
    },
  });

  route.post('/programs/:name/subscriptions/:id/deliveries/:delivery/retry', {
    summary: 'Make another attempt now',
    role: 'inspector',
    params: InProgram({ id: Id(), delivery: Id() }),
    response: { 202: Queued },
    async handler({ params: { delivery, ...params } }, reply) {
      const { id } = await subscriptionAt(params);
      requireMail();
      if (!(await deliverAgain(db, id, delivery))) throw notFound(say('no-delivery', { id: delivery }));
      return reply.code(202).send({ delivery });
    },
  });
}
