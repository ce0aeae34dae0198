import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import type {
  ContextConfigDefault,
  FastifyInstance,
  HTTPMethods,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
  RouteGenericInterface,
  RouteHandlerMethod,
} from 'fastify';
import type { Role } from '../text/grants.ts';
import { ProgramParams } from './schemas.ts';

/** A route, whose handler takes its types from its schemas. */
interface Route<Params, Query, Body, Headers, Response> {
  summary: string;
  description?: string;
  /** The least role that may call it. */
  role?: Role;
  /** The program's name, unless given. */
  params?: Params;
  querystring?: Query;
  body?: Body;
  headers?: Headers;
  /** Documents a body that the handler reads itself. */
  upload?: object;
  bodyLimit?: number;
  exposeHeadRoute?: boolean;
  response?: Response;
  handler: RouteHandlerMethod<
    RawServerDefault,
    RawRequestDefaultExpression,
    RawReplyDefaultExpression,
    RouteGenericInterface,
    ContextConfigDefault,
    NoInfer<{ params: Params; querystring: Query; body: Body; headers: Headers; response: Response }>,
    TypeBoxTypeProvider
  >;
}

/** Declares routes that the API's document lists under one tag. */
export function routesOf(api: FastifyInstance, tag: string) {
  const declare =
    (method: HTTPMethods) =>
    <Response = unknown, Params = typeof ProgramParams, Query = unknown, Body = unknown, Headers = unknown>(
      url: string,
      { role, upload, bodyLimit, exposeHeadRoute, handler, ...given }: Route<Params, Query, Body, Headers, Response>,
    ) => {
      const schema = { tags: [tag], 'x-role': role, ...(url.includes(':name') && { params: ProgramParams }), ...given };
      api.route({ method, url, schema, config: { upload }, bodyLimit, exposeHeadRoute, handler: handler as never });
    };
  return {
    get: declare('GET'),
    post: declare('POST'),
    put: declare('PUT'),
    patch: declare('PATCH'),
    delete: declare('DELETE'),
  };
}
