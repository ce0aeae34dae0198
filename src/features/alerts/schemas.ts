import Type, { type Static } from 'typebox';
import { AnyOf } from '../../core/views/filters.ts';
import { KINDS, type SegmentName } from '../../domain/alerts/candidate.ts';
import { RETRACTIONS, STATES } from '../../domain/alerts/states.ts';
import { paging } from '../../http/lists.ts';
import { Closed, Count, Day, Figure, Id, Moment, Nullable, OneOf, Reason, Sentence, Text } from '../../http/schemas.ts';
import { LISTED_SAMPLE_IDS } from './repository.ts';

const Value = (description?: string) => Type.Unsafe<string | number>({ type: ['string', 'number'], description });
const Segment = (description: string) =>
  Type.Unsafe<SegmentName>({ type: 'object', additionalProperties: { type: ['string', 'number'] }, description });

const alertProperties = {
  id: Id(),
  kind: OneOf(
    KINDS,
    '`result`: one result that cannot wait. `failures`: a rising rate. `levels`: a creep to the limit.',
  ),
  state: OneOf(
    STATES,
    '`historic` was already old when its samples arrived, and asks for no attention. `retracted` no longer holds.',
  ),
  message: Sentence('What changed, where and since when. The other members say the same.'),
  segment: Segment('Where: values by their attribute’s name, or `analyte`, with `food`. Empty for the whole program.'),
  segments: Type.Array(Segment('A segment that fired.'), {
    description: 'For a trend: the segments that fired on these samples. The figures and the chart are the first’s.',
  }),
  food: Nullable(Value('The food that most of the samples behind the alert share.')),
  since: Day('The date of the first sample behind it.'),
  raisedOn: Day('The date of the sample that raised it.'),
  lastOn: Day('The date of the latest sample behind it.'),
  observed: Figure(
    '`failures`: how many failed. `levels`: the mean share of the limit. `result`: the factor past the limit.',
  ),
  expected: Figure('The same, as earlier samples led one to expect. 1 for a `result`.'),
  samples: Count('How many samples the figures cover. `/samples?alert=ID` lists and exports them.'),
  sampleIds: Type.Array(Text(), {
    description: `The latest ${LISTED_SAMPLE_IDS} of those that failed, or came nearer to a limit than expected.`,
  }),
  rules: Type.Array(Text(), {
    description: 'For a `result`: the rules that it meets, such as `severe`, `exceedance` and `repeat`.',
  }),
  results: Type.Array(Type.Object({ analyte: Text(), exceedance: Figure('Times the limit.'), severity: Figure() }), {
    description: 'For a `result`: the sample’s failing results, worst first.',
  }),
  earlierFailure: Nullable(
    Type.Object(
      { id: Text(), sampledOn: Day(), producer: Value() },
      { description: 'For a producer that fails again: its failure before this one.' },
    ),
  ),
  retraction: Nullable(
    OneOf(RETRACTIONS, 'Its samples are gone, their results changed, or other samples or settings outweigh them.'),
  ),
  handledBy: Nullable(Text('Who last acknowledged or closed it.')),
  handledAt: Nullable(Moment()),
  reason: Nullable(Text('The reason that they gave.')),
  createdAt: Moment(),
};

export const Alert = Type.Object(alertProperties);
export type Alert = Static<typeof Alert>;

export const AlertInFull = Type.Object({
  ...alertProperties,
  series: Type.Array(
    Type.Object({
      date: Day(),
      samples: Count('The segment’s samples of that day.'),
      observed: Figure('For that day, in the alert’s own terms.'),
      expected: Figure(),
      statistic: Figure('The cumulative sum at the end of the day.'),
      threshold: Figure('It raises an alert only with three samples behind it.'),
    }),
    { description: 'The chart, from some time before the rise to its latest sample. Empty for a `result`.' },
  ),
});

export const AlertsQuery = Closed({
  ...paging,
  state: AnyOf(STATES),
  kind: AnyOf(KINDS),
  from: Type.Optional(Day('The first `raisedOn`.')),
  to: Type.Optional(Day('The last `raisedOn`.')),
});
export type AlertsQuery = Static<typeof AlertsQuery>;

export const Handling = Closed({ reason: Type.Optional(Reason) }, { examples: [{ reason: 'The lot was recalled.' }] });
