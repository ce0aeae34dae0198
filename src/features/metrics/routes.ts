import type { Registry } from 'prom-client';
import { requireAllPrograms } from '../../http/access.ts';
import type { Api } from '../../http/api.ts';

export function metricRoutes(api: Api, registry: Registry): void {
  api.get(
    '/metrics',
    { schema: { tags: ['Health'], summary: 'Metrics for Prometheus', 'x-role': 'viewer' } },
    async ({ caller }, reply) => {
      requireAllPrograms(caller);
      const metrics = await registry.metrics();
      return reply.type(registry.contentType).send(metrics);
    },
  );
}
