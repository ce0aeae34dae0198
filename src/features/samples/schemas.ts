import Type, { type TUnsafe } from 'typebox';
import { Harm } from '../../core/views/harm-schemas.ts';
import { STRATEGIES } from '../../domain/records.ts';
import { List } from '../../http/lists.ts';
import { Count, Day, Figure, Flag, Id, Moment, Nullable, OneOf, Open, Sentence, Text } from '../../http/schemas.ts';
import { FIELDS, WRITTEN_FIELDS, type WrittenMembers } from '../../reading/fields.ts';
import { Level, Reasons, Review, Verdict } from '../scoring/index.ts';
import { loadScreeningSchemas } from '../spectral/index.ts';

const { Screening } = await loadScreeningSchemas();

const written = Nullable(Text('As written.'));
const Basis = Nullable(OneOf(['stated', 'computed'], 'Whether the file gave the verdict, or the numbers did.'));
const Precision = OneOf(
  ['day', 'month', 'year'],
  'How much of the date was written. A month or year is given as its first day.',
);

const writtenMembers = WRITTEN_FIELDS.map((field) => {
  const { member, kind, description } = FIELDS[field];
  return [member, Nullable(kind === 'flag' ? Flag(description) : Text(description))];
});

const Result = Type.Object({
  analyte: Text('The merged name.'),
  analyteAsWritten: Text(),
  ...(Object.fromEntries(writtenMembers) as { [Member in keyof WrittenMembers]: TUnsafe<WrittenMembers[Member]> }),
  limitFrom: Nullable(OneOf(['record', 'table'])),
  verdictAsWritten: written,
  verdict: Verdict,
  basis: Basis,
  nonDetect: Flag('Whether nothing was found, and the result passes.'),
  tier: Nullable(Count('From 1, nothing found, to 4, at or past the limit.')),
  ratio: Nullable(Figure('The value over an upper limit, in one unit.')),
  review: Review,
  harm: Harm,
});

const sample = {
  id: Text(),
  sampledOn: Day(),
  sampledOnPrecision: Precision,
  reportedOn: Nullable(Day()),
  producedOn: Nullable(Day()),
  producedOnPrecision: Precision,
  shelfLife: written,
  strategy: OneOf(STRATEGIES),
  attributes: Open('Under their merged names and values.'),
  derived: Open('Attributes worked out from the dates and places.'),

  verdict: Verdict,
  basis: Basis,
  review: Review,
  risk: Nullable(Figure('The model’s score: 0.8 to 1 if the sample fails, and otherwise 0 to 0.8.')),
  prior: Nullable(Figure('The formula’s score, which the model learns.')),
  level: Nullable(Level),
  generation: Nullable(Count('The generation that scored it.')),
  harm: { ...Harm, description: 'Its worst result’s. Where nothing was found, `gap` is `not-found`.' } as typeof Harm,
  results: Type.Array(Result),
};

export const Sample = Type.Object(sample);

const Evidence = Type.Object({
  trainedAt: Moment(),
  usualRate: Figure('The program’s failure rate, which a weight of 1 stands for.'),
  thresholds: Type.Object({ medium: Figure(), high: Figure() }),
  parts: Type.Object(
    { baseline: Figure(), thisSample: Figure(), samplesLikeIt: Figure(), expert: Figure() },
    { description: 'They add up to `risk`.' },
  ),
  samplesLikeIt: Type.Array(
    Type.Object({
      attribute: Text(),
      value: Text(),
      samples: Count('Rated samples with this value, when the generation was trained.'),
      failures: Count(),
      weight: Figure(),
      learnedWeight: Nullable(Figure('What the counts gave, where an expert has corrected it.')),
      contribution: Figure('To `risk`.'),
    }),
  ),
  corrections: Type.Array(
    Type.Object({
      id: Id(),
      author: Text(),
      reason: Text(),
      createdAt: Moment(),
      inForce: Flag('At this version.'),
      learned: Flag('The generation was trained with it, so it counts in the risk.'),
      changes: Type.Array(Open('A change that bears on this sample.')),
    }),
  ),
});

export const Ssd2Gaps = List(
  Type.Object({
    element: Text('SSD2’s name.'),
    value: Nullable(Text('What the record says, for which there is no code. Null if it says nothing.')),
    rows: Count(),
  }),
  { rows: Count('Of the export.'), completeRows: Count('Those that lack nothing.') },
);

export const SampleInFull = Type.Object({
  ...sample,
  summary: Sentence('What was found in it, and why it has its level.'),
  harms: Type.Array(Harm, { description: 'Of its findings, worst first.' }),
  version: Count('The version of the program that this answer is as of.'),
  versionBeganAt: Moment(),
  reasons: Nullable(Reasons),
  evidence: Nullable(Evidence),
  revisions: Type.Array(
    Type.Object({
      batch: Id(),
      postedAt: Moment(),
      postedBy: Text(),
      replaces: Type.Boolean(),
      entry: Open('As read from the batch.'),
    }),
    { description: 'What each live batch says of it, in order.' },
  ),
  screenings: Type.Array(Screening, { description: 'Newest first. They have no part in its verdict or its risk.' }),
});
