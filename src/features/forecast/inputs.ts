import type { FeatureSpec } from '../../domain/forecast/design.ts';
import { type Feature, featuresOf, isOfObserver } from '../../domain/forecast/features.ts';
import { widerOf } from '../../domain/forecast/groupings.ts';
import type { ForecastModel } from '../../domain/forecast/model.ts';
import { WITHOUT_LIMIT } from '../../domain/forecast/outcomes.ts';
import { EXCESS_SHRINKAGE, HALF_LIFE_DAYS, SHRINKAGE } from '../../domain/forecast/segment-stats.ts';

export const HOW_TO_FORECAST = `A Tierwatch forecast. The input "features" is float32, a row for each sample, with the \
columns described in the metadata "inputs" and no missing values. The output "prediction" is the probability that the \
sample fails, a double for each row. POST /forecast?features=true gives any sample's row.`;

const FORMULAS = {
  history: `Judged samples that are not failures-only, and were known before the sample’s date, under the limits in force on it. Each counts half as much for every ${HALF_LIFE_DAYS.lasting} days of age (${HALF_LIFE_DAYS.recent} for recentFailures), measured from the sixth latest.`,
  program:
    'The log-odds of (failures + 0.5) / (samples + 1). For recentFailures, of the recent rate shrunk toward that.',
  rate: `The log-odds of (sum + ${SHRINKAGE} × wider) / (samples + ${SHRINKAGE}) in the sample’s segment, less the log-odds of the rate that "comparedWith" names. Wider is the rate of the segment named in "wider", or else the program’s. An unknown segment has that rate.`,
  failures: 'A rate, where a failing sample adds 1. So is recentFailures.',
  closeness: `A rate, where a sample adds 1 − (1 − its largest u) × ${1 - WITHOUT_LIMIT}^(detections with no limit), or 1 if it fails.`,
  hazard:
    'A rate, where a sample adds 1 − Π(1 − q) over the analytes found in it, q being the share of that analyte’s findings until then that failed.',
  excess: `ln((failures + ${EXCESS_SHRINKAGE}) / (expected + ${EXCESS_SHRINKAGE})), where each sample was expected to fail at its food’s rate of the time, and both are under the limits of that time.`,
  samples: 'ln(1 + samples in the segment).',
  number: 'asinh of the attribute’s value, the same in each of its columns.',
  experts: 'The sum of ln(corrected weight / learned weight) over the sample’s values. 0 without corrections.',
  neutral: 'Stands in for an unknown value, and always for an observer.',
};

function describeFeature(design: FeatureSpec, feature: Feature) {
  if (feature.kind === 'number') return { kind: feature.kind, attributes: [design.numbers[feature.number]!.name] };
  if (feature.kind !== 'segment') return feature;
  const { kind, measure, grouping } = feature;
  const namesOf = (members: number[]) => members.map((category) => design.categories[category]!.name);
  const wider = namesOf(widerOf(design, grouping));
  return { kind, measure, attributes: namesOf(grouping), wider, observer: isOfObserver(design, feature) };
}

export function describeForecastInputs({ design, model }: { design: FeatureSpec; model: ForecastModel }) {
  return {
    description: HOW_TO_FORECAST,
    columns: featuresOf(design).map((feature, index) => ({
      index,
      ...describeFeature(design, feature),
      neutral: model.neutral[index]!,
    })),
    comparedWith: design.comparedWith,
    formulas: FORMULAS,
  };
}
