import Type, { type Static, type TObject } from 'typebox';
import { VERDICTS } from '../../../domain/records.ts';
import { Count, Figure, Flag, Id, Moment, Nullable, OneOf, Sentence, Text } from '../../../http/schemas.ts';
import { caption, prediction } from '../models/schemas.ts';
import { Warnings } from '../reading/schemas.ts';

const classes = (description: string) => Type.Optional(Type.Array(Text(), { maxItems: 200, description }));

export const criterion = {
  suspectClass: classes('These classes are suspect. Repeat it for several.'),
  expectedClass: classes('Any class but these is suspect.'),
  above: Type.Optional(Figure('A value is suspect if its interval reaches up to this.')),
  below: Type.Optional(Figure('A value is suspect if its interval reaches down to this.')),
  leastGrade: Type.Optional(
    Type.Integer({ minimum: 1, description: 'This grade or a worse one is suspect. 1 unless given.' }),
  ),
};
export type Criterion = Static<TObject<typeof criterion>>;

const finding = {
  reasons: Type.Array(Sentence(), { description: 'Why it is suspect.' }),
  ...caption,
  prediction: Type.Object(prediction),
  criterion: Type.Object(criterion),
};
export type ScreeningOutcome = Static<TObject<typeof finding>>;

const screening = {
  id: Id(),
  kind: OneOf(['screening'], 'A model’s reading of a spectrum. It is never a verdict.'),
  upload: Id('Shared by the screenings that were attached together.'),
  sample: Text(),
  suspect: Flag(),
  model: Id('It may have been deleted since.'),
  ...finding,
  createdBy: Text(),
  createdAt: Moment(),
};

export const Screening = Type.Object(screening);

export const QueuedScreening = Type.Object({
  ...screening,
  awaiting: Flag('The laboratory has reported no result or verdict for the sample.'),
  verdict: Nullable(OneOf(VERDICTS, 'The sample’s own. Null if the sample has not been posted.')),
});

export const Attached = Type.Object({
  upload: Id('Delete it to undo.'),
  screened: Count(),
  suspect: Count(),
  unmatched: Count('Samples that the program does not have yet. A warning names them.'),
  cleared: Count('Samples that were suspect until these screenings replaced earlier ones.'),
  screenings: Type.Array(Screening),
  warnings: Warnings,
});
