import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { ATTRIBUTE_FILTER, FilterQuery } from '../../core/views/filters.ts';
import { answerFromView } from '../../core/views/polling.ts';
import { By } from '../../core/views/selection.ts';
import type { View } from '../../core/views/views.ts';
import { isTiered } from '../../domain/analysis/dimensions.ts';
import { TRENDS } from '../../domain/analysis/trends.ts';
import type { Attribute } from '../../domain/columnar/dataset.ts';
import { ROLES } from '../../domain/samples/roles.ts';
import { asAccepted, List, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Count, Figure, Flag, Id, Interval, NotModified, Nullable, OneOf, Open, Text } from '../../http/schemas.ts';
import { answerWithinAlert } from '../alerts/index.ts';
import { SORTS, segmentsOf } from './segments.ts';

const figure = (description: string) => Nullable(Figure(description));

const Segment = Type.Object({
  segment: Open('A value for each name in `by`, and null where samples have none.'),
  samples: Count(),
  failures: Count('By analyte, or with one chosen, the samples that failed on it.'),
  unjudged: Count(),
  ratedSamples: Count('Those that enter the rate: judged, and not `failures-only` or `follow-up`.'),
  ratedFailures: Count(),
  failureRate: figure('Null for an analyte of which only detections are listed.'),
  interval: Nullable(Interval('Wilson’s 95% interval for the rate.')),
  cautiousRate: figure(
    'The low end of that interval after 20 more passes. It ranks, so that small segments don’t lead.',
  ),
  trend: Nullable(
    OneOf(
      TRENDS,
      'Of the failure rate within foods, under one set of limits. At most 5% of a list’s rises and falls are expected to be false. Null with under 20 samples, 5 failures or half a year.',
    ),
  ),
  changePerYear: figure('The slope of that rate.'),
  trendZ: figure('The trend’s score in Mantel’s test.'),
  trendPValue: figure('Adjusted for the number of segments tested.'),
  meanRisk: figure('Null until there is a generation.'),
  levels: Nullable(Open('Samples at each level.')),
  shareOfFailures: figure('`failures` over `allFailures`.'),
  allFailures: Count('Of all the segments. By analyte, a sample counts once for each that it failed on.'),
  meanRiskOfFailed: figure('The mean risk of the failures.'),
  meanExceedance: figure('By analyte: how many times past the limit its failures are.'),
  maxExceedance: figure('The worst of them.'),
});

const Described = Type.Object({
  name: Text(),
  type: OneOf(['number', 'category'] as const, 'As the settings give it, or else as the values show.'),
  role: Nullable(OneOf(ROLES)),
  derived: Flag('Whether the service works it out, as it does `sampling_quarter`.'),
  values: Count('How many different ones it has.'),
});

const Dimensions = Type.Object({
  attributes: Type.Array(Described, {
    description: 'Those whose segments are values to filter by. In each role, the most specific is first.',
  }),
  tiered: Type.Array(Described, { description: 'Those with so many numbers that their segments are tiers.' }),
});

function dimensionsIn({ dataset: { attributes }, rules }: View) {
  const plain = attributes.filter((attribute) => attribute.keys.length > 0 && !isTiered(attribute));
  const roles = new Map(
    ROLES.flatMap((role) => rules.attributes.playing(plain, role).map((attribute) => [attribute, role] as const)),
  );
  function describe(attribute: Attribute) {
    const { name, type, derived, keys } = attribute;
    return { name, type, role: roles.get(attribute) ?? null, derived, values: keys.length };
  }
  return {
    attributes: [...new Set([...roles.keys(), ...plain])].map(describe),
    tiered: attributes.filter(isTiered).map(describe),
  };
}

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Risk');
  route.get('/programs/:name/dimensions', {
    summary: 'The attributes that samples can be grouped and filtered by',
    role: 'viewer',
    response: { 200: Dimensions, 304: NotModified },
    handler: (_request, reply) => answerFromView(services, reply, dimensionsIn),
  });

  route.get('/programs/:name/risk', {
    summary: 'Failures and risk by segment',
    description: `Send the last ETag in \`If-None-Match\` to poll cheaply. ${ATTRIBUTE_FILTER}`,
    role: 'viewer',
    querystring: FilterQuery({
      by: By('Attributes, `analyte`, `strategy`, `month`, `quarter` or `year`'),
      sort: Type.Optional(OneOf(SORTS, 'Unless given, `-cautiousRate`, or `segment` where `by` starts with a period.')),
      alert: Type.Optional(Id('Only the samples that this alert covers.')),
      ...paging,
    }),
    response: { 200: List(Segment, { generation: Nullable(Count()) }), 304: NotModified },
    handler(request, reply) {
      const { limit: _, cursor: __, alert, ...question } = request.query;
      return answerWithinAlert(services, reply, alert, async (view, ids) => {
        const segments = await segmentsOf(services.threads, view, { query: question, ids });
        return asAccepted(reply, { generation: view.program.generation, ...pageOf(request, segments) });
      });
    },
  });
}
