import Type, { type Static } from 'typebox';
import { Closed, Count, Day, Figure, Flag, Id, Nullable, OneOf, Open, Sentence, Text } from '../../http/schemas.ts';

const whole = (minimum: number, maximum: number) => Type.Optional(Type.Integer({ minimum, maximum }));
const share = Type.Optional(Type.Number({ exclusiveMinimum: 0, maximum: 1 }));
const amount = Type.Optional(Type.Number({ minimum: 0, maximum: 1e6 }));

export const Params = Closed(
  {
    trees: whole(1, 3000),
    learningRate: share,
    leaves: whole(2, 128),
    maxDepth: whole(1, 32),
    maxBins: whole(2, 255),
    minLeafWeight: amount,
    l2: amount,
    rowFraction: share,
    columnFraction: share,
    seed: whole(0, 2 ** 31 - 1),
  },
  { description: 'Settings of the trees. They override the preset’s, and tuning leaves them alone.' },
);

export const Preset = OneOf(['default', 'paper'], '`paper` is the published settings, with one-hot columns.');

export const Metrics = Type.Object({
  rmse: Figure('Of `risk` against `prior`, on all of the program’s samples.'),
  maxError: Figure(),
  heldOut: Type.Optional(
    Type.Object(
      { samples: Count(), rmse: Nullable(Figure()), passed: Flag('If not, `risk` is `prior`.') },
      {
        description:
          'The trees against `prior`, on samples that they did not learn from. Generations from before 0.3.0 lack it.',
      },
    ),
  ),
  exportDifference: Nullable(Figure('Between the ONNX file and the trainer. Null where onnxruntime-node is missing.')),
  baseRate: Figure('p₀, the program’s faded failure rate.'),
  features: Count(),
  trees: Count(),
});

const Data = Type.Object({
  version: Count('The program’s version when it was read.'),
  batches: Type.Array(Id()),
  samples: Count(),
  results: Count(),
  failing: Count(),
  from: Day(),
  to: Day(),
});

export const report = {
  reason: Sentence('Why it was trained.'),
  previous: Type.Optional(Nullable(Count('The generation that was active when it was trained.'))),
  preset: Preset,
  params: Params,
  data: Data,
  settings: Open('The program’s settings at the time.'),
  corrections: Type.Array(
    Type.Object({
      id: Id(),
      author: Text(),
      reason: Text(),
      changes: Type.Array(Open('A change. It is not `applied` if its subject was no longer in the data.')),
    }),
  ),
  metrics: Metrics,
  thresholds: Type.Object({ medium: Figure(), high: Figure() }, { description: 'A level starts above its threshold.' }),
  tuning: Nullable(Type.Array(Type.Object({ setting: Text(), value: Figure(), mse: Figure(), chosen: Flag() }))),
  seconds: Type.Object({ label: Figure(), tune: Figure(), train: Figure(), check: Figure() }),
  fingerprint: Text('SHA-256 of the weights and trees. The same inputs give the same one.'),
};
const Report = Type.Object(report);
export type Report = Static<typeof Report>;

const Standing = Type.Object({ score: Figure(), level: Text() });

export const movementProperties = {
  samples: Count(),
  levelChanges: Count('Samples whose level changes.'),
  transitions: Type.Array(Type.Object({ from: Text(), to: Text(), samples: Count() })),
  movers: Type.Array(Type.Object({ id: Text(), before: Standing, after: Standing }), {
    description: 'Those that move most.',
  }),
};
