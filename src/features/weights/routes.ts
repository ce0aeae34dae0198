import type { FastifyInstance } from 'fastify';
import Type from 'typebox';
import type { Services } from '../../core/services.ts';
import { unknownName } from '../../core/views/filters.ts';
import { answerFromView } from '../../core/views/polling.ts';
import { CONCERNS } from '../../domain/analysis/attention.ts';
import type { RiskScheme, Weight } from '../../domain/risk/scheme.ts';
import { asAccepted, List, pageOf, paging } from '../../http/lists.ts';
import { routesOf } from '../../http/routes.ts';
import { Closed, Count, Figure, Flag, NotModified, Nullable, OneOf, Text } from '../../http/schemas.ts';
import { invalidRequest } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { foldText } from '../../text/fold.ts';
import { concernsOf } from './attention.ts';
import { arranged, arrangingQuery } from './order.ts';

const counted = {
  weight: Figure('1 is neutral, and 2 is twice the usual failure rate.'),
  samples: Count(),
  failures: Count(),
};

const WeightItem = Type.Object({
  attribute: Type.Optional(Text()),
  value: Type.Optional(Text()),
  analyte: Type.Optional(Text()),
  tier: Type.Optional(Count()),
  ...counted,
  fadedSamples: Figure('The counts as the weight uses them, halved for every two years of age.'),
  fadedFailures: Figure(),
  corrected: Flag(),
  learnedWeight: Figure('What the data alone gives.'),
  severity: Type.Optional(Figure('Multiplies the analyte’s contribution.')),
  defaultSeverity: Type.Optional(Figure()),
  hazard: Type.Optional(Nullable(Text('The class that gave the default severity.'))),
});

const AttentionItem = Type.Object({
  concern: OneOf(CONCERNS),
  attribute: Text(),
  value: Text(),
  ...counted,
  corrected: Flag(),
  samplesToDate: Count('All rated samples. `samples` has only those that the generation learned from.'),
  failuresToDate: Count(),
  recentSamples: Count(),
  recentFailures: Count(),
  expectedFailures: Figure('What the weight leads one to expect of the recent samples.'),
  surprise: Figure('In standard deviations. Above 0, more failed than expected.'),
});

/** An empty name matches all. */
function named<Item extends { key: string; name: string }>(
  items: Item[],
  kind: 'attribute' | 'analyte',
  name: string,
  key: string,
): Item[] {
  const found = items.filter((item) => name === '' || item.key === key);
  if (name === '' || found.length > 0) return found;
  throw invalidRequest([
    unknownName(
      `/${kind}`,
      say(`no-weighted-${kind}`, { name }),
      items.map((item) => item.name),
    ),
  ]);
}

function evidenceOf({ weight, samples, failures, fadedSamples, fadedFailures, learned }: Weight) {
  return {
    weight,
    samples,
    failures,
    fadedSamples,
    fadedFailures,
    corrected: learned !== undefined,
    learnedWeight: learned ?? weight,
  };
}

function valueWeights({ attributes }: RiskScheme, wanted: string) {
  return named(attributes, 'attribute', wanted, foldText(wanted)).flatMap(({ name, type, values }) => {
    const ordered = type === 'number' ? values : values.toSorted((a, b) => b.weight - a.weight);
    return ordered.map((weight) => ({ attribute: name, value: weight.value, ...evidenceOf(weight) }));
  });
}

function tierWeights({ analytes }: RiskScheme, wanted: string, key: string) {
  return named(analytes, 'analyte', wanted, key).flatMap(({ name, tiers, severity, defaultSeverity, hazard }) =>
    tiers.map((weight, tier) => ({
      analyte: name,
      tier: tier + 1,
      ...evidenceOf(weight),
      corrected: weight.learned !== undefined || defaultSeverity !== undefined,
      severity,
      defaultSeverity: defaultSeverity ?? severity,
      hazard,
    })),
  );
}

export function routes(api: FastifyInstance, services: Services): void {
  const route = routesOf(api, 'Risk');
  const generation = Nullable(Count());

  route.get('/programs/:name/weights', {
    summary: 'The active generation’s weights, with the counts behind them',
    role: 'viewer',
    querystring: Closed({
      attribute: Type.Optional(Text('One attribute’s values. With neither name, those of all attributes.')),
      analyte: Type.Optional(Text('One analyte’s tiers and severity, or every analyte’s if it is empty.')),
      ...arrangingQuery,
      ...paging,
    }),
    response: {
      200: List(WeightItem, {
        generation,
        baseRate: Nullable(Figure('p₀.')),
        attributes: Type.Array(Text(), { description: 'All that have weights.' }),
        total: Count('Items on all the pages.'),
      }),
      304: NotModified,
    },
    handler: (request, reply) =>
      answerFromView(services, reply, ({ program, scheme, rules }) => {
        const { attribute, analyte } = request.query;
        const values =
          scheme && (attribute !== undefined || analyte === undefined) ? valueWeights(scheme, attribute ?? '') : [];
        const tiers =
          scheme && analyte !== undefined ? tierWeights(scheme, analyte, rules.nameAnalyte(analyte).key) : [];
        const items = arranged([...values, ...tiers], request.query);
        return asAccepted(reply, {
          generation: program.generation,
          baseRate: scheme?.baseRate ?? null,
          attributes: scheme?.attributes.map(({ name }) => name) ?? [],
          total: items.length,
          ...pageOf(request, items),
        });
      }),
  });

  route.get('/programs/:name/weights/attention', {
    summary: 'Where to look first',
    description: 'Values whose weight disagrees with recent results, and then those whose weight rests on few samples.',
    role: 'viewer',
    querystring: Closed({
      concern: Type.Optional(OneOf(CONCERNS)),
      days: Type.Optional(
        Type.Integer({ minimum: 1, maximum: 3660, description: 'Back from the newest sample. 90 unless given.' }),
      ),
      ...paging,
    }),
    response: { 200: List(AttentionItem, { generation }), 304: NotModified },
    handler: (request, reply) =>
      answerFromView(services, reply, async (view) => {
        const { program, scheme } = view;
        const { concern, days = 90 } = request.query;
        const found = scheme && (await concernsOf(services.threads, view, { days }));
        const items = (concern ? [concern] : CONCERNS).flatMap(
          (kind) => found?.[kind].map((item) => ({ concern: kind, ...item })) ?? [],
        );
        return asAccepted(reply, { generation: program.generation, ...pageOf(request, items) });
      }),
  });
}
