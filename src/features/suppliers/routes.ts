import type { FastifyInstance } from 'fastify';
import type { Services } from '../../core/services.ts';
import { ATTRIBUTE_FILTER } from '../../core/views/filters.ts';
import { answerFromView } from '../../core/views/polling.ts';
import { funnelOf } from '../../domain/analysis/funnel.ts';
import { asAccepted, Downloadable, List, pageOf } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Count, InProgram, NotModified, Text } from '../../http/schemas.ts';
import { foldText } from '../../text/fold.ts';
import { attribute, Funnel, Supplier, SupplierInFull, SupplierQuery, SuppliersQuery } from './schemas.ts';
import { describeSupplier, supplierAttribute, suppliersOf } from './service.ts';

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Risk');
  const { threads } = services;

  route.get('/programs/:name/suppliers', {
    summary: 'Each supplier’s failures, against those expected from its foods',
    description: `Those found worse come first, and then the highest \`shrunkRatio\`. ${ATTRIBUTE_FILTER}`,
    role: 'viewer',
    querystring: SuppliersQuery,
    response: { 200: List(Supplier, { attribute, total: Count('How many match `search`.') }), 304: NotModified },
    handler: (request, reply) =>
      answerFromView(services, reply, async (view) => {
        const { limit: _, cursor: __, search = '', ...question } = request.query;
        const [all, part] = [await suppliersOf(threads, view, question), foldText(search)];
        const found = part === '' ? all : all.filter(({ supplier }) => foldText(supplier).includes(part));
        const { name } = supplierAttribute(view, question);
        return asAccepted(reply, { attribute: name, total: found.length, ...pageOf(request, found) });
      }),
  });

  route.get('/programs/:name/suppliers/:supplier', {
    summary: 'A supplier, with its history, foods and hazards',
    description: ATTRIBUTE_FILTER,
    role: 'viewer',
    params: InProgram({ supplier: Text('URL-encoded: a slash is `%2F`.') }),
    querystring: SupplierQuery,
    response: { 200: Downloadable(SupplierInFull, 'The supplier.'), 304: NotModified },
    handler: ({ params, query }, reply) =>
      answerFromView(services, reply, async (view) =>
        asAccepted(reply, await describeSupplier(threads, view, query, params.supplier)),
      ),
  });

  route.get('/programs/:name/funnel', {
    summary: 'A funnel plot of all suppliers',
    description: `A supplier with no failures expected has no ratio, and no mark. ${ATTRIBUTE_FILTER}`,
    role: 'viewer',
    querystring: SupplierQuery,
    response: { 200: Downloadable(Funnel, 'The marks, and the control limits.'), 304: NotModified },
    handler: ({ query }, reply) =>
      answerFromView(services, reply, async (view) =>
        asAccepted(reply, {
          attribute: supplierAttribute(view, query).name,
          ...funnelOf(await suppliersOf(threads, view, query)),
        }),
      ),
  });
}
