// The international estimate of short-term intake (IESTI), as JMPR defines it and EFSA's PRIMo 3.1 applies it.
import type { PortionFinder } from '../reference/portions.ts';
import type { Portion } from '../reference/tables.ts';
import type { AttributeValue } from '../samples/attributes.ts';

export const IESTI_CASES = ['1', '2a', '2b'] as const;

/** A large portion, as the IESTI counts it. */
export interface Intake {
  food: string;
  population: string;
  case: (typeof IESTI_CASES)[number];
  bodyWeightKg: number;
  largePortionG: number;
  unitWeightG: number | null;
  variabilityFactor: number;
  /** Times the residue in mg/kg, and over 1,000, this is the IESTI in mg per kg of body weight. */
  gramsPerKg: number;
}

/** A portion of smaller units holds so many that it has the residue of the composite sample. */
const SMALLEST_UNIT_G = 25;

/** PRIMo's defaults. */
const defaultVariability = (unitWeightG: number) => (unitWeightG > 250 ? 5 : 7);

export function intakeOf(portion: Portion): Intake | null {
  const { food, population, bodyWeightKg, largePortionG, unitWeightG = null } = portion;
  if (largePortionG === undefined) return null;
  const unit = unitWeightG !== null && unitWeightG >= SMALLEST_UNIT_G ? unitWeightG : 0;
  const variabilityFactor = unit === 0 ? 1 : (portion.variabilityFactor ?? defaultVariability(unit));
  // One unit has the high residue, and the rest of the portion has the sample's.
  const ofHighUnit = Math.min(unit, largePortionG);
  return {
    food,
    population,
    case: unit === 0 ? '1' : unit < largePortionG ? '2a' : '2b',
    bodyWeightKg,
    largePortionG,
    unitWeightG,
    variabilityFactor,
    gramsPerKg: (ofHighUnit * variabilityFactor + (largePortionG - ofHighUnit)) / bodyWeightKg,
  };
}

/** The worst population's, for the food or else its narrowest group that has a large portion. */
export function worstIntake(portionsOf: PortionFinder, attributeKey: string, food: AttributeValue): Intake | null {
  for (const portions of portionsOf(attributeKey, food)) {
    const [worst] = portions.flatMap((portion) => intakeOf(portion) ?? []).sort((a, b) => b.gramsPerKg - a.gramsPerKg);
    if (worst) return worst;
  }
  return null;
}
