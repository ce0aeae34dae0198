import Type, { type Static, type TObject } from 'typebox';
import { Count, Figure, Nullable, OneOf, Open, Text } from '../../../http/schemas.ts';
import { Warnings } from '../reading/schemas.ts';
import { entry } from '../schemas.ts';

const Target = Type.Object({
  name: Text(),
  kind: OneOf(['class', 'number'], 'What a model takes it for, unless `task` says otherwise.'),
  filled: Count('Spectra that have a value.'),
  classes: Type.Optional(
    Type.Array(Type.Object({ label: Text(), count: Count() }), { description: 'The 100 largest, largest first.' }),
  ),
  least: Type.Optional(Figure()),
  greatest: Type.Optional(Figure()),
});

const summary = {
  spectra: Count(),
  bands: Count(),
  from: Figure('The first position on the axis.'),
  to: Figure('The last.'),
  unit: Nullable(Text('Of the axis, where the files tell.')),
  testRows: Count('Spectra marked `test`.'),
  groups: Count('0 if the spectra are not grouped.'),
  targets: Type.Array(Target),
  warnings: Warnings,
};
export type DatasetSummary = Static<TObject<typeof summary>>;

export const Dataset = Type.Object({ ...entry, ...summary });
export const DatasetInFull = Type.Object({ ...entry, ...summary, axis: Type.Array(Figure()) });

export const SpectraPage = Type.Object({
  x: Type.Array(Figure(), { description: 'The positions that were kept.' }),
  items: Type.Array(
    Type.Object({
      id: Text(),
      split: Nullable(Text()),
      group: Nullable(Text()),
      targets: Open<Record<string, string | null>>('As written, by column.'),
      y: Type.Array(Figure()),
    }),
  ),
  next: Nullable(Text('The next page’s `cursor`.')),
});
