import Type from 'typebox';
import { ABOVE_ARFD, HarmFigures } from '../../core/views/harm-schemas.ts';
import { List } from '../../http/lists.ts';
import { Count, Figure, Flag, Nullable, Text } from '../../http/schemas.ts';

export const Concern = Type.Object({
  food: Nullable(Text()),
  analyte: Text(),
  samples: Count('In which it reaches the ARfD, or has no safe dose.'),
  notFailing: Count('Of those, the ones in which this result does not fail.'),
  worstSample: Text('The sample that the figures are from.'),
  ...HarmFigures,
});

export const HarmSummary = List(Concern, {
  hasDoses: Flag(),
  samples: Type.Object({
    all: Count(),
    aboveArfd: Count(ABOVE_ARFD),
    aboveArfdNotFailing: Count(),
    aboveArfdWithoutPortion: Count('Those whose food has no portion.'),
    noSafeDose: Count(),
  }),
  findings: Type.Object(
    { assessed: Count(), 'no-safe-dose': Count(), 'no-acute-dose': Count(), unknown: Count() },
    { description: 'Detections, by their status.' },
  ),
});

const Bounds = (description: string) =>
  Type.Object(
    {
      lower: Figure('With non-detects at zero.'),
      upper: Nullable(Figure('With non-detects at their reporting limits. Null if the analyte has none.')),
    },
    { description },
  );

const Exposure = Type.Object({
  analyte: Text(),
  substance: Text('The row of the table of doses that was used.'),
  adi: Figure('In mg/kg of body weight a day.'),
  population: Text('The most exposed.'),
  percentOfAdi: Bounds('Summed over the foods.'),
  foods: Type.Array(
    Type.Object({
      food: Text('As the table of portions names it.'),
      samples: Count('That the mean is over.'),
      findings: Count(),
      unmeasured: Count('Findings that are left out, as they have no amount that is a mass fraction.'),
      meanMgPerKg: Bounds('The mean residue.'),
      meanDailyG: Figure(),
      bodyWeightKg: Figure(),
      percentOfAdi: Bounds('From this food.'),
    }),
  ),
});

export const Exposures = List(Exposure, {
  samples: Count('Of foods that have a mean daily intake.'),
  withoutIntake: Count('Samples of other foods, which are left out.'),
});
