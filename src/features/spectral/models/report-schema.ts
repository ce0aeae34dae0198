import Type from 'typebox';
import { PRESET_NAMES, type Recipe } from '../../../domain/spectral/recipe.ts';
import { type AuthenticityTask, type Task, TRANSFER_METHODS } from '../../../domain/spectral/types.ts';
import { Closed, Count, Figure, Flag, Nullable, OneOf, Open, Sentence, Text } from '../../../http/schemas.ts';

export const TaskKind = OneOf(['class', 'number', 'grades', 'authenticity']);
export const Preset = OneOf(PRESET_NAMES);

export const Indicator = Closed({
  column: Text('A target that holds numbers.'),
  cuts: Type.Array(Figure(), {
    minItems: 1,
    maxItems: 9,
    description: 'Rising. A value at or below the first has grade 0, one above it grade 1, and so on.',
  }),
});

export const TaskSchema = Type.Unsafe<Task | AuthenticityTask>(
  Type.Object({
    kind: TaskKind,
    target: Type.Optional(Text()),
    unit: Type.Optional(Text('Of a number, where its column tells.')),
    indicators: Type.Optional(Type.Array(Indicator)),
    genuine: Type.Optional(Text()),
    falseAlarms: Type.Optional(Figure()),
  }),
);

const given = (description?: string) => Type.Optional(Figure(description));
const perhaps = (description?: string) => Type.Optional(Nullable(Figure(description)));
const SPOILED_CALLED_FRESH = 'Of the samples in the worst grade, the share given grade 0.';

export const Metrics = Type.Object(
  {
    accuracy: given('Of the class, or of the overall grade.'),
    balancedAccuracy: given('The mean over the classes of the share that is found.'),
    f1: given('The mean over the classes.'),
    meanConfidence: given(),
    rmse: given(),
    rp: perhaps('The correlation of predicted with measured.'),
    rpd: perhaps('The measured values’ standard deviation over the RMSE.'),
    bias: given(),
    intervalCoverage: perhaps('The share of measured values inside their intervals. Null if those were withheld.'),
    genuineAccepted: perhaps(),
    othersRejected: perhaps('Of the test rows of other classes.'),
    wrongGrades: given('The share of all indicators’ grades that are wrong.'),
    hammingLoss: given(),
    oneError: perhaps(),
    rankingLoss: perhaps(),
    macroAuc: perhaps(),
    spoiledCalledFresh: perhaps(SPOILED_CALLED_FRESH),
  },
  { description: 'A task has only its own. A figure that the judged rows cannot give is null.' },
);

export const JudgedOn = OneOf(
  ['test-rows', 'outer-folds', 'held-out-rows', 'standards'],
  'Where the metrics come from: rows marked `test`, or else rows held out from a repeat of the whole training or transfer.',
);

const Confusion = Type.Object({
  labels: Type.Array(Text()),
  counts: Type.Array(Type.Array(Count()), {
    description: 'A row for each measured label, a column for each predicted.',
  }),
});
const share = Nullable(Figure());

export const Report = Type.Object({
  task: TaskSchema,
  datasetName: Type.Optional(Nullable(Text())),
  preset: Nullable(Preset),
  judgedOn: JudgedOn,
  rows: Type.Object({ trained: Count(), judged: Count(), blank: Count(), outliers: Count() }),
  metrics: Metrics,
  confusion: Type.Optional(Confusion),
  classes: Type.Optional(
    Type.Array(Type.Object({ label: Text(), count: Count(), sensitivity: share, precision: share, f1: share })),
  ),
  indicators: Type.Optional(
    Type.Array(
      Type.Object({
        column: Text(),
        accuracy: Figure(),
        spoiledCalledFresh: Nullable(Figure(SPOILED_CALLED_FRESH)),
        confusion: Confusion,
      }),
    ),
  ),
  points: Type.Optional(
    Type.Array(Type.Object({ id: Text(), measured: Figure(), predicted: Figure(), outlier: Flag() })),
  ),
  acceptance: Type.Optional(
    Type.Array(
      Type.Object({
        id: Text(),
        other: Nullable(Text('Its class, if it is not a genuine sample.')),
        test: Flag('If false it is a training row, placed by a model that had not seen it.'),
        t2: Figure(),
        q: Figure(),
      }),
      { description: 'For authenticity: the acceptance plot. A point is accepted if `t2 + q` is at most 1.' },
    ),
  ),
  transfer: Type.Optional(
    Type.Object({
      standards: Count(),
      paired: Count('Those that were scanned on the first instrument too.'),
      methods: Type.Array(
        Type.Object({
          method: OneOf(TRANSFER_METHODS),
          error: Figure('Cross-validated on the standards: the share wrong, or the RMSE.'),
          weight: Figure('Its share in the model’s answer.'),
        }),
        { description: 'Best first.' },
      ),
    }),
  ),
  unit: Type.Optional(Text('Of the axis.')),
  axis: Type.Array(Figure(), { description: 'Ascending.' }),
  meanSpectrum: Type.Array(Figure()),
  bands: Type.Array(Figure(), { description: 'The positions on the axis that the model uses.' }),
  candidates: Type.Array(
    Type.Object({
      name: Sentence(),
      recipe: Open<Recipe>('With the settings that were found.'),
      error: Figure('Cross-validated: the share wrong, or the RMSE. It guided the choice, so it flatters.'),
      weight: Figure('Its share in the model’s answer. 0 if it was not kept.'),
    }),
    { description: 'Best first.' },
  ),
  notes: Type.Array(Sentence()),
});
