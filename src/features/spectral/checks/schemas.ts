import Type, { type Static, type TObject } from 'typebox';
import {
  Closed,
  Count,
  Day,
  Figure,
  Flag,
  Id,
  Nullable,
  OneOf,
  Reason,
  Sentence,
  Text,
} from '../../../http/schemas.ts';

const Point = Type.Object({
  sample: Text(),
  day: Day('When the result was known.'),
  predicted: Figure('The mean of the sample’s scans.'),
  measured: Figure(),
  inside: Flag('Within the model’s own interval.'),
  bias: Figure('Predicted less measured, over the latest 30 results up to this one.'),
  biasLimit: Figure(),
  coverage: Figure('The share of those that are inside.'),
});

const comparison = {
  state: OneOf(['too-few', 'other-unit', 'in-control', 'drifted']),
  summary: Sentence(),
  analyte: Text('What the predictions are compared with.'),
  unit: Nullable(Text()),
  margin: Figure('Half the width of the model’s own interval.'),
  results: Count(),
  items: Type.Array(Point, { description: 'The control chart: up to 200 samples, oldest first.' }),
};
export type Comparison = Static<TObject<typeof comparison>>;

export const ModelCheck = Type.Object({ model: Id(), modelName: Nullable(Text()), ...comparison });

const written = (description: string) => Type.Optional(Type.String({ minLength: 1, maxLength: 200, description }));

export const CheckSettings = Closed({
  analyte: written('The laboratory’s name for what the model predicts. Without it, the model’s target.'),
  unit: written('Of the predictions. Without it, the target’s, or else the laboratory’s usual one.'),
  reason: Type.Optional(Reason),
});
