import Type, { type Static } from 'typebox';
import { SELECTION_METHODS } from '../../../domain/spectral/selection.ts';
import { Closed, Count, Figure, Flag, Id, Nullable, OneOf, Ordinal, Sentence, Text } from '../../../http/schemas.ts';
import { Seed } from '../schemas.ts';

const Method = OneOf(SELECTION_METHODS);

export const SelectionRequest = Closed({
  dataset: Id(),
  method: Method,
  count: Ordinal(
    'How many samples to pick. Rows marked `test` are never picked, nor are analysed samples while others wait.',
  ),
  target: Type.Optional(Text('For SPXY and the learning curve. Without it, the first column of numbers.')),
  compare: Type.Optional(Flag('Add the learning curve that compares the four methods.')),
  seed: Type.Optional(Seed),
});
export type SelectionRequest = Static<typeof SelectionRequest>;

const LearningCurve = Type.Object({
  target: Text(),
  repeats: Count('Each holds out another part of the spectra.'),
  pool: Count('The fewest spectra that a repeat picks from.'),
  methods: Type.Array(
    Type.Object({
      method: Method,
      points: Type.Array(Type.Object({ count: Count(), rmse: Figure(), rp: Figure(), rpd: Nullable(Figure()) })),
      relativeError: Nullable(Figure('The area under its curve as a share of random’s. Below 1 is better.')),
    }),
  ),
});

export const Selection = Type.Object({
  ids: Type.Array(Text(), { description: 'In the order picked. A sample with several scans is named once.' }),
  datasetName: Type.Optional(Nullable(Text())),
  target: Type.Optional(Nullable(Text('What the laboratory should measure, if the dataset tells.'))),
  curve: Type.Optional(Nullable(LearningCurve)),
  warnings: Type.Array(Sentence()),
});
export type Selection = Static<typeof Selection>;
