import Type, { type Static } from 'typebox';
import { OBJECTIVES } from '../../domain/plans/plan.ts';
import { Findings, fileQuery, takesDefaults } from '../../http/record-schemas.ts';
import {
  Closed,
  Count,
  Day,
  Figure,
  Flag,
  Interval,
  Moment,
  Nullable,
  OneOf,
  Open,
  Ordinal,
  PlanName,
  Reason,
  Sentence,
  Text,
} from '../../http/schemas.ts';

export const LARGEST_BUDGET = 1_000_000;
export const LARGEST_FIGURE = 1e15;
export const MOST_LISTED_SEGMENTS = 10_000;

const Samples = (description: string, minimum = 0) => Type.Integer({ minimum, maximum: LARGEST_BUDGET, description });
const Between = (minimum: number, maximum: number, description: string) =>
  Type.Optional(Type.Number({ minimum, maximum, description }));
const Amount = (description: string) =>
  Type.Optional(Type.Number({ exclusiveMinimum: 0, maximum: LARGEST_FIGURE, description }));
const Values = Type.Unsafe<Record<string, string | number | null>>({
  type: 'object',
  additionalProperties: { type: ['string', 'number', 'null'] },
});

const options = {
  objective: Type.Optional(OneOf(OBJECTIVES, '`failures` unless given.')),
  budget: Type.Optional(Samples('The most samples to take.', 1)),
  money: Amount('The most money to spend. It needs costs.'),
  cost: Amount('Of one sample, where its segment or candidate has no cost of its own.'),
  by: Type.Optional(
    Type.Unsafe<string | string[]>({
      type: ['array', 'string'],
      items: { type: 'string' },
      maxItems: 4,
      description: 'The attributes that make a segment, as a list or with commas between.',
    }),
  ),
  randomShare: Between(0, 1, 'The share that is drawn by lot. 0.1 unless given.'),
  minimum: Type.Optional(Samples('The fewest for each segment.')),
  cap: Type.Optional(Samples('The most for each segment.')),
  detect: Between(0.0001, 0.5, 'For `prevalence`: the failure rate to detect. 0.01 unless given.'),
  margin: Between(0.001, 0.5, 'For `prevalence`: estimate the rate to within this instead.'),
  confidence: Between(0.5, 0.999, '0.95 unless given.'),
  date: Type.Optional(Day('When the plan starts. Today, unless given.')),
  until: Type.Optional(Day('When it ends. After twelve months, unless given.')),
  seed: Type.Optional(
    Type.Integer({
      minimum: 0,
      maximum: 2 ** 31 - 1,
      description: 'For the lots. Unless given, it follows from `date`.',
    }),
  ),
  basis: Type.Optional(
    Type.String({ maxLength: 40, description: 'From a plan that was shown. The answer is 409 if it no longer holds.' }),
  ),
  name: Type.Optional(PlanName('Stores the plan under this name. It needs the role `expert`.')),
  reason: Type.Optional(Reason),
};

export const PlanRequest = Closed(
  {
    ...options,
    segments: Type.Optional(
      Type.Array(
        Closed({
          segment: Values,
          minimum: options.minimum,
          cap: options.cap,
          cost: options.cost,
          volume: Between(0, LARGEST_FIGURE, 'How much of it is on the market, in any one unit.'),
        }),
        { maxItems: MOST_LISTED_SEGMENTS, description: 'Figures for single segments, in place of the general ones.' },
      ),
    ),
    candidates: Type.Optional(Type.Array(Open('A record, as for `/forecast`.'), { minItems: 1 })),
  },
  { examples: [{ budget: 200, by: ['food', 'origin'], cap: 20 }] },
);
export type PlanRequest = Omit<Static<typeof PlanRequest>, 'candidates'>;

export const PlanQuery = Closed(
  {
    ...options,
    rows: Type.Optional(
      OneOf(
        ['candidates', 'segments'],
        'What each row is. Unless given: a segment if the file has no ids and has a volume, minimum or cap.',
      ),
    ),
    ...fileQuery,
  },
  takesDefaults,
);

const prospect = {
  segment: Values,
  probability: Figure('That one sample fails.'),
  uncorrectedProbability: Figure('Without the experts’ corrections.'),
  harm: Figure('Expected of one sample: failures weighted by severity, and passes that reach the ARfD.'),
  unitCost: Nullable(Figure()),
  analytes: Type.Array(Text(), { description: 'Those most worth testing.' }),
  lastSampled: Nullable(Day('Of the segment, or of a candidate’s food. Null if never.')),
  reason: Sentence(),
};

const PlanItem = Type.Object({
  id: Nullable(Text('The candidate’s. Null in a plan by segments.')),
  ...prospect,
  attributes: Type.Optional(Values),
  samples: Count(),
  random: Flag('Drawn by lot.'),
  strategy: OneOf(['targeted', 'routine'], 'What to post with the results: `routine` for those drawn by lot.'),
  suspect: Flag('A screening calls this candidate suspect, which puts it first.'),
  taken: Flag('These samples had been taken when the rest was planned again.'),
  expectedFailures: Figure(),
  detectionChance: Figure('Of finding at least one failure, if the forecast is right.'),
  detectableRate: Figure('The lowest failure rate that these samples would detect with `confidence`.'),
  months: Type.Array(Type.Object({ month: Text('Such as 2025-03.'), samples: Count() })),
});

const plan = {
  generation: Count(),
  objective: OneOf(OBJECTIVES),
  date: Day(),
  until: Day(),
  seed: Count(),
  budget: Nullable(Count()),
  money: Nullable(Figure()),
  confidence: Figure(),
  newestSample: Nullable(Day('The newest that the plan knew of.')),
  samples: Count(),
  randomSamples: Count(),
  cost: Nullable(Figure('Of all its samples. Null without costs.')),
  expectedFailures: Figure(),
  expectedFailuresInterval: Interval('At 90%.'),
  fromCorrections: Figure('How many of `expectedFailures` rest on experts’ corrections. It may be negative.'),
  expectedHarm: Figure(),
  expectedAtRandom: Figure('From as many samples, all drawn by lot.'),
  lift: Nullable(Figure('`expectedFailures` over `expectedAtRandom`.')),
  items: Type.Array(PlanItem, { description: 'The targeted ones, best first, and then those drawn by lot.' }),
  leftOut: Type.Array(Type.Object(prospect), { description: 'The segments that get no sample, riskiest first.' }),
  notes: Type.Array(Sentence()),
};

const revision = {
  name: Text(),
  revision: Count(),
  state: OneOf(['draft', 'approved']),
  author: Text('Of this revision.'),
  reason: Nullable(Text()),
  createdAt: Moment(),
  approvedBy: Nullable(Text()),
  approvedAt: Nullable(Moment()),
};

export const Plan = Type.Object({
  ...Type.Partial(Type.Object(revision)).properties,
  ...plan,
  basis: Text('Names the records, rules and generation that it follows from.'),
  warnings: Findings,
});

export const PlanSummary = Type.Object({
  ...revision,
  objective: plan.objective,
  date: plan.date,
  until: plan.until,
  samples: plan.samples,
  expectedFailures: plan.expectedFailures,
});

export const StoredPlan = Type.Object({
  ...revision,
  ...plan,
  revisions: Type.Array(PlanSummary, { description: 'All of them, newest first.' }),
});

const latest = Type.Optional(Ordinal('The revision that you saw. The answer is 409 if there is a newer one.'));

export const PlanEdit = Closed({
  revision: latest,
  reason: Reason,
  items: Type.Array(
    Closed({
      id: Type.Optional(Type.String({ maxLength: 1000, description: 'Names a candidate.' })),
      segment: Type.Optional(Values),
      random: Type.Optional(Flag('Names the segment’s line that is drawn by lot.')),
      samples: Samples('The new number. 0 removes the line.'),
    }),
    { minItems: 1, maxItems: MOST_LISTED_SEGMENTS },
  ),
});
export type PlanEdit = Static<typeof PlanEdit>;

export const Approval = Closed({ revision: latest, reason: Type.Optional(Reason) });

export const Replanning = Closed({
  revision: latest,
  reason: Type.Optional(Reason),
  date: Type.Optional(Day('When the rest starts. Today, unless given.')),
  budget: Type.Optional(Samples('For the whole plan, with what was taken. As before, unless given.', 1)),
  money: options.money,
});
export type Replanning = Static<typeof Replanning>;

const tally = {
  planned: Count(),
  taken: Count(),
  judged: Count('Of those taken.'),
  predicted: Figure('The failures that the plan expected of the judged samples.'),
  found: Count(),
};
const Way = (description: string) =>
  Type.Object({ ...tally, rate: Nullable(Figure()), rateInterval: Nullable(Interval('At 95%.')) }, { description });

export const Progress = Type.Object({
  revision: Count(),
  batches: Type.Array(Text(), { description: 'The live batches that are linked to the plan.' }),
  ...tally,
  predictedInterval: Interval('At 90%.'),
  targeted: Way('The targeted samples.'),
  random: Way('Those drawn by lot.'),
  unstated: Way('Samples with no `strategy`, of a segment that has both kinds of line.'),
  unplanned: Way('Samples that fit no line, and follow-ups. They are in no other figure.'),
  items: Type.Array(Type.Object({ id: Nullable(Text()), segment: Values, ...tally })),
});
