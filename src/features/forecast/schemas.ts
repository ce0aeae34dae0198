import Type, { type Static } from 'typebox';
import { FORECAST_REASON_KINDS } from '../../domain/forecast/reasons.ts';
import { Count, Figure, OneOf, Text } from '../../http/schemas.ts';

export const SampleForecast = Type.Object({
  id: Text(),
  probability: Figure('That the sample will fail.'),
  analytes: Type.Array(
    Type.Object({
      analyte: Text(),
      share: Figure('Its part in the failures and near misses of such samples, recent ones counting more.'),
      failures: Count('Earlier failures for it in the same food, or in the program if the sample names no food.'),
    }),
    { description: 'Up to five that are most worth testing, by `share` times severity.' },
  ),
  reasons: Type.Optional(
    Type.Array(
      Type.Object({
        kind: OneOf(FORECAST_REASON_KINDS),
        name: Text(),
        value: Type.Optional(Type.Unsafe<string | number | null>({ type: ['number', 'string', 'null'] })),
        contribution: Figure('To the log-odds.'),
        factor: Figure('What it multiplies the odds by. For the baseline, the odds themselves.'),
      }),
      { description: 'Largest part first. With the baseline, the contributions sum to the log-odds of `probability`.' },
    ),
  ),
  features: Type.Optional(Type.Array(Figure())),
});
export type SampleForecast = Static<typeof SampleForecast>;
