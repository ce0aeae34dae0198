import Type, { type Static, type TObject } from 'typebox';
import { Closed, Count, Figure, Flag, Id, Nullable, OneOf, Open, Sentence, Text } from '../../../http/schemas.ts';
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
  genuine: Type.Optional(Text('For authenticity, if the training rows have other classes too: the genuine one.')),
  falseAlarms: Type.Optional(
    Type.Number({
      minimum: 0.001,
      maximum: 0.5,
      description: 'For authenticity: the share of genuine samples to reject. 0.05 unless given.',
    }),
  ),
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
  datasetName: Type.Optional(Nullable(Text())),
  source: Type.Optional(Id('The model that it was transferred or updated from.')),
  task: TaskSchema,
  classes: Nullable(Type.Array(Text(), { description: 'For a model of classes.' })),
  preset: Nullable(Preset),
  from: Figure('Spectra must cover the axis from here…'),
  to: Figure('…to here.'),
  unit: Type.Optional(Text('Of the axis.')),
  judgedOn: JudgedOn,
  metrics: Metrics,
  warnings: Type.Optional(Type.Array(Sentence(), { description: 'What it cannot be relied on for.' })),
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
  authentic: Type.Optional(Flag()),
  class: Type.Optional(Text()),
  value: Type.Optional(Figure()),
  grade: Type.Optional(Count('The worst indicator’s, counted from 0.')),
  grades: Type.Optional(Open<Record<string, number>>('Each indicator’s.')),
  confidence: Type.Optional(Figure('For a class or a grade: the chance that it is right.')),
  interval: Type.Optional(
    Type.Array(Figure(), {
      description:
        'For a value: meant to hold the laboratory’s result 95 times in 100. Withheld if `doubt` makes it too wide to tell anything.',
    }),
  ),
  doubt: Type.Optional(OneOf(['batch', 'laboratory'], 'What widened the interval, or withheld it.')),
  outlier: Flag('The spectrum is unlike those that the model learned from, so its answer is not to be trusted.'),
  distance: Type.Object(
    { t2: Figure(), q: Figure() },
    {
      description:
        'Hotelling’s T² and the Q residual, as multiples of their limits. For authenticity, the acceptance plot’s two distances.',
    },
  ),
};
export const caption = {
  target: Text('What the model predicts: its target, its indicators, or the genuine class.'),
  unit: Type.Optional(Text('Of a value.')),
  modelName: Nullable(Text()),
  datasetName: Type.Optional(Nullable(Text())),
};
export const Prediction = Type.Object({
  id: Text(),
  sample: Type.Optional(Text('If that is not the spectrum’s id.')),
  ...prediction,
});
