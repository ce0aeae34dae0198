import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { ROLES, requireAllPrograms } from '../../http/access.ts';
import type { Api } from '../../http/api.ts';
import { Expiry, readExpiry } from '../../http/expiry.ts';
import { asAccepted, List, pageOf, paging } from '../../http/lists.ts';
import { Closed, Id, Moment, NoContent, Nullable, OneOf, ProgramName, ReasonQuery, Text } from '../../http/schemas.ts';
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
  createdAt: Moment(),
  expiresAt: Nullable(Moment()),
  revokedAt: Nullable(Moment()),
});

export async function routes(api: Api, services: Services): Promise<void> {
  api.get(
    '/me',
    {
      schema: {
        tags: ['Keys'],
        summary: 'Say whose key this is, and what it may do',
        'x-role': 'viewer',
        response: { 200: Type.Object(holder) },
      },
    },
    ({ caller }) => caller,
  );
  await api.register(async (scope) => managementRoutes(scope as Api, services));
}

function managementRoutes(api: Api, { db }: Services): void {
  const shared = { tags: ['Keys'], 'x-role': 'admin' } as const;
  api.addHook('onRequest', async (request) => requireAllPrograms(request.caller));

  api.post(
    '/keys',
    {
      schema: {
        ...shared,
        summary: 'Make a key',
        querystring: ReasonQuery,
        body: NewKey,
        response: { 201: Type.Object({ id: Id(), key: Text('Shown this once: only its hash is stored.') }) },
      },
    },
    async ({ body, query, caller }, reply) => {
      const request = { ...body, expiresAt: readExpiry(body.expiresAt) };
      const made = await db.transaction().execute((tx) => createKey(tx, request, caller, query.reason));
      return reply.code(201).header('cache-control', 'no-store').send(made);
    },
  );

  api.get(
    '/keys',
    { schema: { ...shared, summary: 'List keys', querystring: Closed(paging), response: { 200: List(Key, {}) } } },
    async (request, reply) => asAccepted(reply, pageOf(request, await listKeys(db))),
  );

  api.delete(
    '/keys/:id',
    {
      schema: {
        ...shared,
        summary: 'Revoke a key',
        params: Type.Object({ id: Id() }),
        querystring: ReasonQuery,
        response: { 204: NoContent },
      },
    },
    async ({ params, query, caller }, reply) => {
      await db.transaction().execute((tx) => revokeKey(tx, params.id, caller, query.reason));
      return reply.code(204).send(null);
    },
  );
}
