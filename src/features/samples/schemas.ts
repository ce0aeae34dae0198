import Type, { type TUnsafe } from 'typebox';
import { Harm } from '../../core/views/harm.ts';
import { STRATEGIES } from '../../domain/records.ts';
import { Count, Day, Figure, Flag, Id, Moment, Nullable, OneOf, Open, Text } from '../../http/schemas.ts';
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

export const SampleInFull = Type.Object({
  ...sample,
  reasons: Nullable(Reasons),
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
