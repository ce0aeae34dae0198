import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Message, say } from '../messages/index.ts';
import { Problem } from '../platform/problem.ts';
import { ROLES, type Role } from '../text/grants.ts';
import type { RateLimits } from './rate-limit.ts';
import { Closed } from './schemas.ts';

export interface Caller {
  /** Null for the key in TIERWATCH_ADMIN_KEY. */
  keyId: string | null;
  name: string;
  role: Role;
  /** Null for all programs. */
  programs: string[] | null;
}

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller;
  }
  interface FastifySchema {
    /** The least role that may call the route. */
    'x-role'?: Role;
  }
}

/** What belongs to no program is only for keys that are held to none. */
export function mayReach({ programs }: Caller, program: string | null): boolean {
  return programs === null || (program !== null && programs.includes(program));
}

function forbidden(detail: Message): Problem {
  return new Problem(403, 'forbidden', detail);
}

/** A key that is held to some programs must not make itself a wider one, or see the others. */
export function requireAllPrograms({ programs }: Caller): void {
  if (programs !== null) throw forbidden(say('key-is-held'));
}

/** Guards every route of `api`, before its body is read. A route that names no role stops the start. */
export function guardRoutes(
  api: FastifyInstance,
  identify: (request: FastifyRequest, key: string) => Promise<Caller | undefined>,
  limits: RateLimits,
  signInOf: (request: FastifyRequest) => string | undefined,
): void {
  api.decorateRequest('caller');

  api.addHook('onRoute', (route) => {
    const role = route.schema?.['x-role'];
    if (!route.schema || !role) throw new Error(`${route.method} ${route.url} names no role`);
    const problem = {
      description: 'A problem.',
      content: { 'application/problem+json': { schema: { $ref: 'Problem#' } } },
    };
    route.schema = {
      querystring: Closed({}),
      ...route.schema,
      description: `${route.schema.description ?? ''}\n\nLeast role: \`${role}\`.`.trim(),
      security: [{ key: [] }],
      response: { ...(route.schema.response as object), '4xx': problem },
    };
  });

  api.addHook('onRequest', async (request, reply) => {
    const key = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? signInOf(request);
    const caller = key === undefined ? undefined : await identify(request, key);
    if (!caller) {
      await limits.countUnauthenticated(reply);
      reply.header('www-authenticate', 'Bearer');
      throw new Problem(401, 'unauthorized', say(key ? 'unknown-key' : 'key-missing'));
    }
    request.caller = caller;
    // A proxy would take the answer to a request with a cookie for anyone's.
    reply.header('cache-control', 'private, no-cache');
    limits.countCaller(reply);
    const needed = request.routeOptions.schema!['x-role']!;
    if (ROLES.indexOf(caller.role) < ROLES.indexOf(needed)) {
      throw forbidden(say('role-needed', { needed, role: caller.role }));
    }
    const { name } = request.params as { name?: string };
    if (name !== undefined && !mayReach(caller, name)) throw forbidden(say('key-for-other-program', { program: name }));
  });
}
