import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import { ACTIONS, listEvents } from '../../core/audit.ts';
import { requireProgram } from '../../core/programs/repository.ts';
import type { Services } from '../../core/services.ts';
import { requireAllPrograms } from '../../http/access.ts';
import { asAccepted, List, newestFirst, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Count, Id, Moment, Nullable, OneOf, Sentence, Text, WithSentences } from '../../http/schemas.ts';

const Event = Type.Object({
  number: Count(),
  at: Moment(),
  actor: Text('The name of the key that acted, or `tierwatch`.'),
  keyId: Nullable(Id()),
  action: Text(),
  program: Nullable(Text()),
  subject: Text('The batch, correction, generation, key or program acted on.'),
  reason: Nullable(Sentence()),
  details: WithSentences('What changed.'),
});

const shared = {
  querystring: Closed({ ...paging, action: Type.Optional(OneOf(ACTIONS)) }),
  response: { 200: List(Event, {}) },
};

export function routes(api: FastifyInstance, { db }: Services): void {
  const route = routesOf(api, 'Audit');
  route.get('/programs/:name/audit', {
    ...shared,
    summary: 'A program’s audit trail, newest first',
    role: 'viewer',
    async handler(request, reply) {
      const filter = { programId: (await requireProgram(db, request.params.name)).id, action: request.query.action };
      return asAccepted(reply, await newestFirst(request, (range) => listEvents(db, filter, range)));
    },
  });

  route.get('/audit', {
    ...shared,
    summary: 'The whole audit trail, keys included',
    role: 'admin',
    async handler(request, reply) {
      requireAllPrograms(request.caller);
      return asAccepted(reply, await newestFirst(request, (range) => listEvents(db, request.query, range)));
    },
  });
}
