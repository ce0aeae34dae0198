import type { FastifyInstance } from 'fastify';
import type { Services } from '../../core/services.ts';
import { ATTRIBUTE_FILTER, FilterQuery } from '../../core/views/filters.ts';
import { answerFromView } from '../../core/views/polling.ts';
import { asAccepted, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { NotModified } from '../../http/schemas.ts';
import { Exposures, HarmSummary } from './schemas.ts';
import { exposureOf, harmOf } from './service.ts';

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Harm');

  route.get('/programs/:name/harm', {
    summary: 'Count acute harm, and list the foods and analytes of concern',
    description: `Gravest first. ${ATTRIBUTE_FILTER}`,
    role: 'viewer',
    querystring: FilterQuery(paging),
    response: { 200: HarmSummary, 304: NotModified },
    handler: (request, reply) =>
      answerFromView(services, reply, async (view) => {
        const { limit: _, cursor: __, ...filters } = request.query;
        const { concerns, ...counts } = await harmOf(services.threads, view, filters);
        return asAccepted(reply, { hasDoses: view.dataset.harm !== null, ...counts, ...pageOf(request, concerns) });
      }),
  });

  route.get('/programs/:name/exposure', {
    summary: 'Estimate chronic exposure as a share of the ADI',
    description: `Highest first. It needs portions with a mean daily intake. ${ATTRIBUTE_FILTER}`,
    role: 'viewer',
    querystring: FilterQuery(paging),
    response: { 200: Exposures, 304: NotModified },
    handler: (request, reply) =>
      answerFromView(services, reply, async (view) => {
        const { limit: _, cursor: __, ...filters } = request.query;
        const { items, ...counts } = await exposureOf(services.threads, view, filters);
        return asAccepted(reply, { ...counts, ...pageOf(request, items) });
      }),
  });
}
