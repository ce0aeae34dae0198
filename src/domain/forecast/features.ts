import type { DenseMatrix } from '../../numeric/boosting/index.ts';
import type { FeatureSpec } from './design.ts';
import type { Profiles } from './profiles.ts';
import { type Measure, PROGRAM_MEASURES, type SegmentStats } from './segment-stats.ts';

export type Feature =
  | { kind: 'program'; measure: (typeof PROGRAM_MEASURES)[number] }
  | { kind: 'segment'; measure: Measure; grouping: number[] }
  | { kind: 'number'; number: number; piece: number }
  | { kind: 'experts' };

/** A number is copied into this many columns, each clamped to one quantile range, so its effect is piecewise linear. */
export const NUMBER_PIECES = 4;

/** The model's columns, in order. */
export function featuresOf(design: FeatureSpec): Feature[] {
  const { groupings, numbers } = design;
  return [
    ...PROGRAM_MEASURES.map((measure) => ({ kind: 'program' as const, measure })),
    ...groupings.flatMap((grouping, index) =>
      design.measures[index]!.map((measure) => ({ kind: 'segment' as const, measure, grouping })),
    ),
    ...numbers.flatMap((_, number) =>
      Array.from({ length: NUMBER_PIECES }, (_, piece) => ({ kind: 'number' as const, number, piece })),
    ),
    { kind: 'experts' },
  ];
}

/** Whether the feature compares a segment with the rest. Then 0 is neutral. */
export function isComparison(feature: Feature): boolean {
  return feature.kind === 'segment' && feature.measure !== 'samples';
}

/** Whether more can never mean safer. Closeness can: beside a given failure rate, it may show residues that are lawful. */
export function isMonotone(feature: Feature): boolean {
  return 'measure' in feature && feature.measure !== 'samples' && feature.measure !== 'closeness';
}

export function isOfObserver({ categories }: FeatureSpec, feature: Feature): boolean {
  return feature.kind === 'segment' && categories[feature.grouping[0]!]!.observer;
}

/**
 * A row for each of `samples`, from the history known before its day in `profiles`. They are best given in order of
 * that day. An unknown value is NaN, and the experts' column is left at 0.
 */
export function featureMatrix(
  design: FeatureSpec,
  stats: SegmentStats,
  profiles: Profiles,
  samples: ArrayLike<number>,
): DenseMatrix {
  const columns = featuresOf(design).length;
  const firstNumber = columns - 1 - NUMBER_PIECES * design.numbers.length;
  const values = new Float32Array(samples.length * columns);
  for (let index = 0, day = Number.NaN; index < samples.length; index++) {
    const sample = samples[index]!;
    if (profiles.day[sample] !== day) {
      day = profiles.day[sample]!;
      stats.moveTo(day);
    }
    const row = values.subarray(index * columns, (index + 1) * columns);
    stats.read(profiles.codes, sample, row);
    for (const [number, numbers] of profiles.numbers.entries()) {
      const start = firstNumber + NUMBER_PIECES * number;
      // Like a logarithm for sales in millions, and defined at 0 and below.
      row.fill(Math.asinh(numbers[sample]!), start, start + NUMBER_PIECES);
    }
  }
  return { rows: samples.length, columns, values };
}
