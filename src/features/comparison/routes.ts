import type { FastifyInstance } from 'fastify';
import type { Services } from '../../core/services.ts';
import { ATTRIBUTE_FILTER } from '../../core/views/filters.ts';
import { answerFromView } from '../../core/views/polling.ts';
import { describeComparison } from '../../domain/analysis/comparison-words.ts';
import { frameOf } from '../../domain/analysis/frame.ts';
import { asAccepted, List, pageOf } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { NotModified } from '../../http/schemas.ts';
import { Comparison, ComparisonQuery } from './schemas.ts';
import { comparisonsOf } from './service.ts';

export function routes(api: FastifyInstance, services: Services): void {
  routesOf(api, 'Risk').get('/programs/:name/compare', {
    summary: 'What got worse or better between two periods, and why',
    description: `The findings come first. ${ATTRIBUTE_FILTER}`,
    role: 'viewer',
    querystring: ComparisonQuery,
    response: { 200: List(Comparison, {}), 304: NotModified },
    handler: (request, reply) =>
      answerFromView(services, reply, async (view) => {
        const { limit: _, cursor: __, ...question } = request.query;
        const { items, next } = pageOf(request, await comparisonsOf(services.threads, view, question));
        const namesFoods = frameOf(view).foods.length > 0;
        const described = items.map((item) => ({ ...item, summary: describeComparison(item, namesFoods) }));
        return asAccepted(reply, { items: described, next });
      }),
  });
}
