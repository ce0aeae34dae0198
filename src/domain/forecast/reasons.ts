import { expectedScore, shapValues } from '../../numeric/explanation/tree-shap.ts';
import { clamp } from '../../numeric/statistics.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import type { FeatureSpec, Input } from './design.ts';
import type { ExpertShift } from './experts.ts';
import { type Feature, featuresOf, isOfObserver } from './features.ts';
import type { Forecast } from './forecast.ts';
import { widerOf } from './groupings.ts';
import { isRate } from './segment-stats.ts';

export const FORECAST_REASON_KINDS = ['baseline', 'attribute', 'season', 'trend', 'expert'] as const;

interface Reason {
  kind: (typeof FORECAST_REASON_KINDS)[number];
  name: string;
  value?: AttributeValue | null;
  contribution: number;
}

const SEASON = 'sampling_quarter';

/** The attribute credited for a feature: a pair's member that is not the food, or the food for one of its words. */
function subjectOf({ categories, numbers, food }: FeatureSpec, feature: Feature): Input | undefined {
  if (feature.kind === 'number') return numbers[feature.number];
  if (feature.kind !== 'segment') return undefined;
  const category = categories[feature.grouping.at(-1)!]!;
  return category.ofFood ? categories[food!] : category;
}

/** For each column: the one whose rate it includes, or itself. The rate of okra from Jordan includes that of okra. */
function inheritedColumns(design: FeatureSpec, features: Feature[]): number[] {
  return features.map((feature, column) => {
    const isPair = feature.kind === 'segment' && feature.grouping.length > 1;
    if (!isPair || !isRate(feature.measure) || design.comparedWith !== 'program') return column;
    const wider = widerOf(design, feature.grouping);
    return features.findIndex(
      (one) => one.kind === 'segment' && one.grouping === wider && one.measure === feature.measure,
    );
  });
}

/** Why a sample has its probability, largest part first. The parts sum to its log-odds. */
export function forecastReasons(
  { design, model: { trees, linear, means } }: Forecast,
  input: Float32Array,
  corrections: (Omit<ExpertShift, 'shifts'> & { shift: number })[],
  valueFor: (attributeKey: string) => AttributeValue | null,
) {
  const baseline: Reason = { kind: 'baseline', name: 'the average sample', contribution: expectedScore(trees) };
  const trend: Reason = { kind: 'trend', name: 'the program’s failure rate lately', contribution: 0 };
  const attributes = new Map<Input, Reason>();
  function reasonFor(feature: Feature): Reason {
    const subject = subjectOf(design, feature);
    if (!subject) return trend;
    if (isOfObserver(design, feature)) return baseline;
    const { key, name } = subject;
    const kind = key === SEASON ? 'season' : 'attribute';
    if (!attributes.has(subject)) attributes.set(subject, { kind, name, value: valueFor(key), contribution: 0 });
    return attributes.get(subject)!;
  }

  const features = featuresOf(design);
  const clamped = (row: Float32Array, column: number) => clamp(row[column]!, linear.low[column]!, linear.high[column]!);
  const contributionsTo = (row: Float32Array) =>
    shapValues(trees, row).map((ofTrees, at) => ofTrees + linear.weights[at]! * (clamped(row, at) - means[at]!));
  const inherited = inheritedColumns(design, features);
  const [whole, ofWider] = [contributionsTo(input), contributionsTo(input.map((_, at) => input[inherited[at]!]!))];
  const experts: Reason[] = [];
  for (const [column, feature] of features.entries()) {
    if (feature.kind === 'experts') {
      // If their sum was clamped, scale each correction by the same share.
      const value = clamped(input, column);
      const kept = value === input[column] ? 1 : value / input[column]!;
      for (const { key, name, shift } of corrections) {
        experts.push({ kind: 'expert', name, value: valueFor(key), contribution: kept * shift });
      }
      continue;
    }
    baseline.contribution += linear.weights[column]! * means[column]!;
    reasonFor(features[inherited[column]!]!).contribution += ofWider[column]!;
    reasonFor(feature).contribution += whole[column]! - ofWider[column]!;
  }
  const nonZero = [...attributes.values(), trend, ...experts].filter(({ contribution }) => contribution !== 0);
  return [...nonZero.sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution)), baseline].map((reason) => ({
    ...reason,
    factor: Math.exp(reason.contribution),
  }));
}
