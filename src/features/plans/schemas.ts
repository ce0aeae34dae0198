import Type, { type Static } from 'typebox';
import { Findings, fileQuery, takesDefaults } from '../../http/record-schemas.ts';
import { Closed, Count, Day, Figure, Flag, Nullable, OneOf, Open, Sentence, Text } from '../../http/schemas.ts';

const LARGEST_BUDGET = 1_000_000;
const Samples = (description: string, minimum = 0) => Type.Integer({ minimum, maximum: LARGEST_BUDGET, description });
const Values = Type.Unsafe<Record<string, string | number | null>>({
  type: 'object',
  additionalProperties: { type: ['string', 'number', 'null'] },
});

const options = {
  budget: Samples('How many samples to take.', 1),
  by: Type.Optional(
    Type.Unsafe<string | string[]>({
      type: ['array', 'string'],
      items: { type: 'string' },
      maxItems: 4,
      description: 'The attributes that make a segment, as a list or with commas between.',
    }),
  ),
  randomShare: Type.Optional(
    Type.Number({ minimum: 0, maximum: 1, description: 'The share that is drawn by lot. 0.1 unless given.' }),
  ),
  minimum: Type.Optional(Samples('The fewest for each segment.')),
  cap: Type.Optional(Samples('The most for each segment.')),
  date: Type.Optional(Day('When the samples will be taken. Today, unless given.')),
  seed: Type.Optional(
    Type.Integer({
      minimum: 0,
      maximum: 2 ** 31 - 1,
      description: 'For the lots. Unless given, it follows from `date`.',
    }),
  ),
};

export const PlanRequest = Closed(
  {
    ...options,
    segments: Type.Optional(
      Type.Array(Closed({ segment: Values, minimum: options.minimum, cap: options.cap }), {
        maxItems: 10_000,
        description: 'Bounds for single segments, in place of the general ones.',
      }),
    ),
    candidates: Type.Optional(Type.Array(Open('A record, as for `/forecast`.'), { minItems: 1 })),
  },
  { examples: [{ budget: 200, by: ['food', 'origin'], cap: 20 }] },
);
export type PlanRequest = Static<typeof PlanRequest>;

export const PlanQuery = Closed({ ...options, ...fileQuery }, takesDefaults);

const PlanItem = Type.Object({
  id: Nullable(Text('The candidate’s. Null in a plan by segments.')),
  segment: Values,
  attributes: Type.Optional(Values),
  samples: Count(),
  random: Flag('Drawn by lot.'),
  strategy: OneOf(['targeted', 'routine'], 'What to post with the results: `routine` for those drawn by lot.'),
  suspect: Flag('A screening calls this candidate suspect, which puts it first.'),
  probability: Figure(),
  expectedFailures: Figure(),
  analytes: Type.Array(Text(), { description: 'Those most worth testing.' }),
});
export type PlanItem = Static<typeof PlanItem>;

export const Plan = Type.Object({
  generation: Count(),
  date: Day(),
  seed: Count(),
  budget: Count(),
  samples: Count('Less than the budget only if caps or candidates run out.'),
  randomSamples: Count(),
  expectedFailures: Figure(),
  expectedAtRandom: Figure('From as many samples, all drawn by lot.'),
  lift: Nullable(Figure('`expectedFailures` over `expectedAtRandom`.')),
  items: Type.Array(PlanItem, { description: 'The targeted ones, best first, and then those drawn by lot.' }),
  notes: Type.Array(Sentence()),
  warnings: Findings,
});
export type Plan = Static<typeof Plan>;
