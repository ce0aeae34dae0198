import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { requireAllPrograms } from '../../http/access.ts';
import { Expiry, readExpiry } from '../../http/expiry.ts';
import { asAccepted, List, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import {
  Closed,
  Flag,
  Id,
  Moment,
  NoContent,
  Nullable,
  OneOf,
  ProgramName,
  ReasonQuery,
  Text,
} from '../../http/schemas.ts';
import { ROLES } from '../../text/grants.ts';
import { createKey, listKeys, revokeKey } from './service.ts';

const NewKey = Closed(
  {
    name: Type.String({
      pattern: '\\S',
      maxLength: 200,
      description: 'Who holds it. The audit trail shows this name.',
    }),
    role: OneOf(ROLES),
    programs: Type.Optional(Type.Array(ProgramName, { minItems: 1, maxItems: 1000, description: 'All, if left out.' })),
    expiresAt: Type.Optional(Expiry),
  },
  { examples: [{ name: 'meat dashboard', role: 'viewer', programs: ['meat'] }] },
);

const holder = { name: Text(), role: OneOf(ROLES), programs: Nullable(Type.Array(Text())) };

const Key = Type.Object({
  id: Id(),
  ...holder,
  signIn: Flag('It is a person’s sign-in. Those are listed only while they hold.'),
  createdAt: Moment(),
  expiresAt: Nullable(Moment()),
  revokedAt: Nullable(Moment()),
});

export async function routes(api: FastifyInstance, services: Services): Promise<void> {
  const route = routesOf(api, 'Keys');
  route.get('/me', {
    summary: 'Say whose key this is, and what it may do',
    role: 'viewer',
    response: { 200: Type.Object(holder) },
    handler: ({ caller }) => caller,
  });
  await api.register(async (scope) => managementRoutes(scope, services));
}

function managementRoutes(api: FastifyInstance, { db }: Services): void {
  const route = routesOf(api, 'Keys');
  api.addHook('onRequest', async (request) => requireAllPrograms(request.caller));

  route.post('/keys', {
    summary: 'Make a key',
    role: 'admin',
    querystring: ReasonQuery,
    body: NewKey,
    response: { 201: Type.Object({ id: Id(), key: Text('Shown this once: only its hash is stored.') }) },
    async handler({ body, query, caller }, reply) {
      const request = { ...body, expiresAt: readExpiry(body.expiresAt) };
      const made = await db.transaction().execute((tx) => createKey(tx, request, caller, query.reason));
      return reply.code(201).header('cache-control', 'no-store').send(made);
    },
  });

  route.get('/keys', {
    summary: 'List keys',
    role: 'admin',
    querystring: Closed(paging),
    response: { 200: List(Key, {}) },
    handler: async (request, reply) => asAccepted(reply, pageOf(request, await listKeys(db))),
  });

  route.delete('/keys/:id', {
    summary: 'Revoke a key, or end a sign-in',
    role: 'admin',
    params: Type.Object({ id: Id() }),
    querystring: ReasonQuery,
    response: { 204: NoContent },
    async handler({ params, query, caller }, reply) {
      await db.transaction().execute((tx) => revokeKey(tx, params.id, caller, query.reason));
      return reply.code(204).send(null);
    },
  });
}
