import Type, { type Static, type TObject } from 'typebox';
import { Closed, Count, Figure, Flag, Id, Nullable, OneOf, Open, Text } from '../../../http/schemas.ts';
import { entry, Name, Seed } from '../schemas.ts';
import { RecipeSchema } from './recipe-schema.ts';
import { Indicator, JudgedOn, Metrics, Preset, Report, TaskKind, TaskSchema } from './report-schema.ts';

const request = {
  dataset: Id(),
  name: Type.Optional(Name),
  preset: Type.Optional(Preset),
  target: Type.Optional(Text('The column to predict.')),
  indicators: Type.Optional(
    Type.Array(Indicator, { minItems: 1, maxItems: 12, description: 'For grades, in place of `target`.' }),
  ),
  task: Type.Optional(TaskKind),
  seed: Type.Optional(Seed),
};

/** The recipe is validated separately, which gives clearer errors than a union of schemas. */
export const ModelRequest = Closed({ ...request, recipe: Type.Optional(Open('A recipe.')) });
export type ModelRequest = Static<typeof ModelRequest>;
export const ModelRequestInFull = {
  content: { 'application/json': { schema: Closed({ ...request, recipe: Type.Optional(RecipeSchema) }) } },
};

const summary = {
  dataset: Nullable(Id('It may have been deleted since. Null for a model that was imported.')),
  task: TaskSchema,
  classes: Nullable(Type.Array(Text(), { description: 'For a model of classes.' })),
  preset: Nullable(Preset),
  from: Figure('Spectra must cover the axis from here…'),
  to: Figure('…to here.'),
  judgedOn: JudgedOn,
  metrics: Metrics,
};
export type ModelSummary = Static<TObject<typeof summary>>;

export const Model = Type.Object({ ...entry, ...summary });
export const ModelInFull = Type.Object({ ...entry, ...summary, report: Report });

export const EXPORT_KIND = 'tierwatch-spectral-model';

export const ModelExport = Type.Object({
  kind: OneOf([EXPORT_KIND]),
  format: Count(),
  release: Text('The release of Tierwatch that wrote it.'),
  name: Nullable(Name),
  sha256: Text('Of the JSON text of `[report, model]`.'),
  report: Report,
  model: Open('The fitted steps and models, which need nothing else to predict.'),
});

export const prediction = {
  class: Type.Optional(Text()),
  value: Type.Optional(Figure()),
  grade: Type.Optional(Count('The worst indicator’s, counted from 0.')),
  grades: Type.Optional(Open<Record<string, number>>('Each indicator’s.')),
  confidence: Type.Optional(Figure('For a class or a grade: the chance that it is right.')),
  interval: Type.Optional(
    Type.Array(Figure(), { description: 'For a value: meant to hold the laboratory’s result 95 times in 100.' }),
  ),
  outlier: Flag('The spectrum is unlike those that the model learned from, so its answer is not to be trusted.'),
  distance: Type.Object(
    { t2: Figure(), q: Figure() },
    { description: 'Hotelling’s T² and the Q residual, as multiples of their limits.' },
  ),
};
export const Prediction = Type.Object({ id: Text(), ...prediction });
