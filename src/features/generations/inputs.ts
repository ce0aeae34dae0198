import { leastFailure } from '../../domain/risk/assessment.ts';
import { describeFeature } from '../../domain/risk/features.ts';
import type { Feature, RiskScheme } from '../../domain/risk/scheme.ts';

export const HOW_TO_RUN = `A Tierwatch risk model. The input "features" is float32, a row for each sample, with the columns \
described in the metadata "inputs". The output "prediction" is a double for each row. To get "risk", hold it between \
0.8 and 1 for a failing sample and between 0 and 0.8 for any other.`;

const RULES: Record<Feature['kind'], string> = {
  weight:
    'The weight listed for the sample’s value, or for the range that holds its number; 1 if it is missing or not listed.',
  indicator: '1 if the sample has this value, and otherwise 0.',
  intensity: '0 if not found; u if it does not fail; 1 + ln(exceedance) if it fails.',
  largest: 'The largest of the results’ contributions. For a failing sample, at least `leastFailure`.',
  total: 'The sum of the results’ contributions, with the largest raised as for `largest`.',
  verdict: '1 if the sample fails, and otherwise 0.',
};

const FORMULAS = {
  u: '(value − LOD) / (limit − LOD), held between 0 and 1, and mirrored for a lower limit. With no limit: (number of the analyte’s `amounts` below the amount + number up to it + 1) / (6 × (number of `amounts` + 1)).',
  exceedance: 'value / limit (limit / value for a lower limit; value / LOD where none may be present), at least 1.',
  contribution:
    'severity × (w − 1) for a result that does not fail, where w is the tier weights, placed at u = 0, ⅓, ⅔ and 1, interpolated at u. severity × (max(1 / baseRate, top tier’s weight) − 1) × intensity for one that fails.',
  unlistedAnalyte:
    'It has `otherTierWeights`, and the severity of the first of `hazards` that matches its name, or 1. If it fails, that severity is at least leastFailure / (1 / baseRate − 1).',
};

/** All that someone needs to build the model's input without Tierwatch. */
export function describeInputs(scheme: RiskScheme) {
  const { baseRate, features, attributes, analytes, pooledTiers, hazards, thresholds } = scheme;
  return {
    description: HOW_TO_RUN,
    columns: features.map((feature, index) => ({
      index,
      ...describeFeature(scheme, feature),
      rule: RULES[feature.kind],
    })),
    formulas: FORMULAS,
    priorStands: scheme.priorStands,
    baseRate,
    leastFailure: leastFailure(scheme),
    attributes: attributes.map(({ name, type, cuts, values }) => ({
      name,
      type,
      cuts,
      weights: values.map(({ value, weight }) => ({ value, weight })),
    })),
    analytes: analytes.map(({ name, severity, tiers, amounts }) => ({
      name,
      severity,
      tierWeights: tiers.map(({ weight }) => weight),
      amounts,
    })),
    otherTierWeights: pooledTiers,
    hazards,
    thresholds,
  };
}
