import Type, { type Static } from 'typebox';
import { ruleProperties } from '../../core/programs/alert-settings.ts';
import { AnyOf } from '../../core/views/filters.ts';
import { HarmFigures } from '../../core/views/harm-schemas.ts';
import { KINDS, REPEATS, type SegmentName } from '../../domain/alerts/candidate.ts';
import { RETRACTIONS, STATES } from '../../domain/alerts/states.ts';
import { paging } from '../../http/lists.ts';
import { Closed, Count, Day, Figure, Id, Moment, Nullable, OneOf, Reason, Sentence, Text } from '../../http/schemas.ts';
import { HANDLED, LISTED_SAMPLE_IDS } from './repository.ts';

const Value = (description?: string) => Type.Unsafe<string | number>({ type: ['string', 'number'], description });
const Segment = (description: string) =>
  Type.Unsafe<SegmentName>({ type: 'object', additionalProperties: { type: ['string', 'number'] }, description });

const alertProperties = {
  id: Id(),
  kind: OneOf(
    KINDS,
    '`result`: one result that cannot wait. `failures`: a rising rate. `levels`: a creep to the limit. `limit`: a changed limit.',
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
    '`failures`: how many failed. `levels`: the mean share of the limit. `result`: the factor past the limit. `limit`: the share that fail under the new limit.',
  ),
  expected: Figure(
    'The same, as earlier samples led one to expect. 1 for a `result`. For a `limit`, under the old one.',
  ),
  samples: Count('How many samples the figures cover. `/samples?alert=ID` lists and exports them.'),
  sampleIds: Type.Array(Text(), {
    description: `The latest ${LISTED_SAMPLE_IDS} of those that failed, or came nearer to a limit than expected. Withdrawn ones are left out.`,
  }),
  rules: Type.Array(Text(), {
    description: 'For a `result`: the rules that it meets, such as `severe`, `exceedance` and `repeat`.',
  }),
  results: Type.Array(Type.Object({ analyte: Text(), exceedance: Figure('Times the limit.'), severity: Figure() }), {
    description: 'For a `result`: the sample’s failing results, worst first.',
  }),
  earlierFailure: Nullable(
    Type.Object(
      {
        id: Text(),
        sampledOn: Day(),
        producer: Value(),
        repeats: Type.Optional(
          OneOf(REPEATS, 'The same hazard, the same food, or more failures than its samples predict.'),
        ),
      },
      { description: 'For a producer that fails again: its failure before this one.' },
    ),
  ),
  harm: Type.Optional(
    Type.Object(
      { results: Type.Array(Type.Object({ analyte: Text(), ...HarmFigures })), sampleFails: Type.Boolean() },
      { description: 'For a `result`: those that meet a rule about the ARfD, worst first.' },
    ),
  ),
  hazard: Type.Optional(
    Type.Object(
      { analyte: Text(), failures: Count() },
      { description: 'For `failures`: the analyte that most of them share.' },
    ),
  ),
  drift: Type.Optional(
    Type.Object(
      { model: Id(), name: Text(), bias: Figure() },
      { description: 'For `drift`: the spectral model. `observed` is the share of results inside its intervals.' },
    ),
  ),
  limitChange: Type.Optional(
    Type.Object(
      {
        direction: OneOf(['lowered', 'raised']),
        from: Text('As written.'),
        to: Text(),
        source: OneOf(['records', 'table']),
        failingBefore: Count('Of the recent samples, those that fail under the old limit.'),
        failingAfter: Count('Those that fail under the new one.'),
        failingSince: Count('Samples of the year after the change that fail only because of it.'),
      },
      {
        description:
          'For a `limit`. `raisedOn` is the day of the change, and `since` to `lastOn` are the recent samples.',
      },
    ),
  ),
  retraction: Nullable(
    OneOf(RETRACTIONS, 'Its samples are gone, their results changed, or other samples or settings outweigh them.'),
  ),
  handledBy: Nullable(Text('Who last acknowledged, closed or reopened it.')),
  handledAt: Nullable(Moment()),
  reason: Nullable(Text('The reason that they gave.')),
  createdAt: Moment(),
};

export const Alert = Type.Object(alertProperties);
export type Alert = Static<typeof Alert>;

export const AlertInFull = Type.Object({
  ...alertProperties,
  handlings: Type.Array(
    Type.Object({ action: OneOf(HANDLED), by: Text(), at: Moment(), reason: Nullable(Sentence()) }),
    { description: 'Everything that was done to it, oldest first.' },
  ),
  series: Type.Array(
    Type.Object({
      date: Day(),
      samples: Count('The segment’s samples of that day.'),
      observed: Figure('For that day, in the alert’s own terms.'),
      expected: Figure(),
      statistic: Figure('The evidence for this rise at the end of the day. It is 0 before `since`.'),
      threshold: Figure('It raises an alert only with three samples behind it.'),
    }),
    { description: 'The chart, from some time before the rise to its latest sample. Only a trend has one.' },
  ),
});

const About = (what: string) =>
  Type.Optional(
    Type.Array(Type.String({ maxLength: 1000 }), {
      maxItems: 50,
      description: `Alerts about this ${what}. Repeat it for any of several.`,
    }),
  );

export const AlertsQuery = Closed({
  ...paging,
  state: AnyOf(STATES),
  kind: AnyOf(KINDS),
  food: About('food or food group'),
  origin: About('origin'),
  producer: About('producer'),
  analyte: About('analyte'),
  from: Type.Optional(Day('The first `raisedOn`.')),
  to: Type.Optional(Day('The last `raisedOn`.')),
});
export type AlertsQuery = Static<typeof AlertsQuery>;

const Rule = Type.Object(ruleProperties);

export const SettingsInForce = Type.Object({
  falseAlertsPerYear: Figure(),
  rules: Type.Array(Type.Object({ name: Text(), rule: Rule, usual: Nullable(Rule) }), {
    description: 'The default rules with the program’s changes, and then its own, whose `usual` is null.',
  }),
});

const MOST_HANDLED = 1000;
const ids = Type.Array(Id(), { minItems: 1, maxItems: MOST_HANDLED });
const examples = [{ reason: 'The lot was recalled.' }];

export const Handling = Closed({ reason: Type.Optional(Reason) }, { examples });
export const Reopening = Closed({ reason: Reason }, { examples: [{ reason: 'The recall missed a shop.' }] });
export const HandlingOfMany = Closed({ ids, reason: Type.Optional(Reason) });
export const ReopeningOfMany = Closed({ ids, reason: Reason });
