import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { VERSION } from '../version.ts';
import { operationIdOf } from './operation-ids.ts';
import { ProblemBody } from './schemas.ts';

export async function documentRoutes(app: FastifyInstance, publicUrl?: string): Promise<void> {
  app.addSchema(ProblemBody);
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Tierwatch',
        version: VERSION,
        description: 'Food-safety early warning from laboratory inspection records.',
        license: { name: 'MIT', identifier: 'MIT' },
      },
      servers: [{ url: publicUrl ?? '/' }],
      components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
    },
    refResolver: { buildLocalReference: (schema) => String(schema.$id) },
    transform: ({ schema, url, route }) => ({
      url,
      schema: {
        operationId: operationIdOf(String(route.method), url),
        security: [],
        ...schema,
        ...(route.config?.upload && { body: route.config.upload }),
      },
    }),
  });
  await app.register(swaggerUi, { routePrefix: '/docs', staticCSP: false, theme: { title: 'Tierwatch API' } });
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
