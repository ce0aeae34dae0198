import Type from 'typebox';
import { CHILD_KG, HARM_STATUSES, SMALL_PORTION_G } from '../../domain/harm/acute.ts';
import { IESTI_CASES } from '../../domain/harm/intake.ts';
import { HARM_GAPS } from '../../domain/harm/working.ts';
import { Figure, Flag, Nullable, OneOf, Text } from '../../http/schemas.ts';

export const HarmFigures = {
  status: OneOf(
    HARM_STATUSES,
    '`no-safe-dose`: not approved, and no dose is established. `no-acute-dose`: approved or with an ADI, but no ARfD.',
  ),
  gramsToArfd: Nullable(Figure(`How much of the food takes a child of ${CHILD_KG} kg to the ARfD.`)),
  percentOfArfd: Nullable(Figure('The IESTI of the worst population. Null without a portion for the food.')),
  reachesArfd: Flag(`At 100% of the ARfD, or at ${SMALL_PORTION_G} g to reach it where the food has no portion.`),
};

export const Harm = Type.Object(
  {
    analyte: Nullable(Text()),
    ...HarmFigures,
    arfd: Nullable(Figure('The acute reference dose, in mg/kg of body weight.')),
    adi: Nullable(Figure('The acceptable daily intake, in mg/kg of body weight.')),
    substance: Nullable(Text('The row of the table of doses that was used.')),
    source: Nullable(Text('Who set the dose.')),
    mgPerKg: Nullable(Figure('The amount that was used.')),
    portion: Nullable(
      Type.Object({
        food: Text(),
        population: Text(),
        case: OneOf(IESTI_CASES),
        bodyWeightKg: Figure(),
        largePortionG: Figure(),
        unitWeightG: Nullable(Figure()),
        variabilityFactor: Figure(),
        gramsPerKg: Figure(
          'What is eaten for each kg of body weight, with one unit counted by the variability factor.',
        ),
      }),
    ),
    gap: Nullable(OneOf(HARM_GAPS, 'Why there are no figures, where the status does not say.')),
  },
  { description: 'A screening for a toxicologist. It changes no verdict.' },
);

export const HARM_FILTERS = ['above-arfd', ...HARM_STATUSES] as const;
export const ABOVE_ARFD = `\`above-arfd\` is 100% of the ARfD, or ${SMALL_PORTION_G} g to reach it where the food has no portion.`;
