import type { FastifyInstance } from 'fastify';
import type { Registry } from 'prom-client';
import { requireAllPrograms } from '../../http/access.ts';
import { routesOf } from '../../http/routes.ts';
import { Text } from '../../http/schemas.ts';

export function metricRoutes(api: FastifyInstance, registry: Registry): void {
  const route = routesOf(api, 'Health');
  route.get('/metrics', {
    summary: 'Metrics for Prometheus',
    role: 'viewer',
    response: { 200: { description: 'In Prometheus’s text format.', content: { 'text/plain': { schema: Text() } } } },
    async handler({ caller }, reply) {
      requireAllPrograms(caller);
      const metrics = await registry.metrics();
      return reply.type(registry.contentType).send(metrics);
    },
  });
}
