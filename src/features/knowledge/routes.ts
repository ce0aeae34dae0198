import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { answerFromView } from '../../core/views/polling.ts';
import { FOOD_GROUPS, FOOD_STATES } from '../../domain/knowledge/food-groups.ts';
import { asAccepted, List, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Count, Day, Flag, NotModified, Nullable, OneOf, Text } from '../../http/schemas.ts';
import { foodsIn, presentFood } from './foods.ts';
import { presentMethod } from './methods.ts';

const Food = Type.Object({
  food: Text(),
  attribute: Text('The attribute that has this value.'),
  samples: Count(),
  group: Nullable(OneOf(FOOD_GROUPS)),
  state: Nullable(OneOf(FOOD_STATES)),
  correctedAs: Nullable(Text('Its name in the setting `foods`, if an expert has corrected it.')),
});

const Method = Type.Object({
  name: Text(),
  analytes: Type.Array(Text()),
  attributes: Type.Record(Type.String(), Type.Array(Text())),
  from: Nullable(Day()),
  to: Nullable(Day()),
  samples: Count('That it was used on.'),
  unmatchedAnalytes: Type.Array(Text(), {
    description: 'No sample lists them: they were never found, or are misspelt.',
  }),
  unmatchedValues: Type.Array(Text(), { description: 'Those in `attributes` that no sample has.' }),
});

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Programs');

  route.get('/programs/:name/foods', {
    summary: 'The program’s foods, commonest first, with their groups and states',
    description: 'The setting `foods` corrects them.',
    role: 'viewer',
    querystring: Closed({
      search: Type.Optional(Type.String({ maxLength: 200, description: 'Part of a name.' })),
      ungrouped: Type.Optional(Flag('Count only the samples that have no `food_group`.')),
      ...paging,
    }),
    response: { 200: List(Food, { total: Count('Items on all the pages.') }), 304: NotModified },
    handler: (request, reply) =>
      answerFromView(services, reply, (view) => {
        const foods = foodsIn(view, request.query);
        const { items, next } = pageOf(request, foods);
        return asAccepted(reply, { total: foods.length, items: items.map((food) => presentFood(view, food)), next });
      }),
  });

  route.get('/programs/:name/scope', {
    summary: 'The methods in the setting `scope`, with how many samples each covers',
    role: 'viewer',
    querystring: Closed(paging),
    response: { 200: List(Method, {}), 304: NotModified },
    handler: (request, reply) =>
      answerFromView(services, reply, (view) => {
        const { items, next } = pageOf(request, Object.entries(view.rules.methods));
        return asAccepted(reply, { items: items.map((method) => presentMethod(view, method)), next });
      }),
  });
}
