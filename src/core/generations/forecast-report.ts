import Type, { type Static } from 'typebox';
import { Count, Day, Figure, Flag, Nullable, OneOf, Sentence, Text } from '../../http/schemas.ts';

const skill = {
  auc: Figure('The chance that a failing sample ranks above a passing one.'),
  lift: Figure('The failure rate in the top-ranked tenth, over the rate in all.'),
};

const Backtest = Type.Object(
  {
    from: Day(),
    to: Day(),
    samples: Count(),
    failures: Count(),
    ...skill,
    aucError: Figure('One standard error of `auc`.'),
    predicted: Figure('The mean probability.'),
    observed: Figure('The share that failed.'),
    baselines: Type.Object({
      random: Type.Object(skill),
      lastYear: Type.Object(
        { ...skill, by: Nullable(Text('The attribute whose rates it ranks by.')) },
        { description: 'Ranking by failure rates in the year before the period.' },
      ),
    }),
    beatsBaselines: Flag(),
    calibration: Type.Array(
      Type.Object({ samples: Count(), failures: Count(), predicted: Figure(), observed: Figure() }),
      { description: 'Groups of about equal size, from the lowest probabilities up.' },
    ),
    gain: Type.Array(Type.Object({ share: Figure(), forecast: Figure(), lastYear: Figure(), random: Figure() }), {
      description: 'The share of failures that each way of ranking finds in its top `share` of samples.',
    }),
  },
  {
    description: 'The latest period, forecast by a model that learned only from before it. Null with too few failures.',
  },
);

export const ForecastReport = Type.Object(
  {
    method: OneOf(['model', 'base-rates'], '`base-rates` where there is too little history for a model.'),
    summary: Sentence('In plain words: how far to trust it.'),
    samples: Count('Those that it learned from: judged, and not `failures-only` or `follow-up`.'),
    failures: Count(),
    backtest: Nullable(Backtest),
    excluded: Type.Array(Type.Object({ attribute: Text(), reason: Sentence() }), {
      description: 'Attributes that were left out.',
    }),
    observers: Type.Array(Text(), { description: 'Attributes that are learned with, and then held neutral.' }),
    exportDifference: Nullable(
      Figure('Between the ONNX file and the trainer. Null where onnxruntime-node is missing.'),
    ),
  },
  { description: 'Null for a generation that has no forecast.' },
);
export type ForecastReport = Static<typeof ForecastReport>;
