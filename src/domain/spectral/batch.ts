// A batch can differ from the training spectra as a whole, though no one spectrum of it is an outlier.
import { dot } from '../../numeric/chemometrics/algebra/vectors.ts';
import type { Matrix } from '../../numeric/chemometrics/matrix.ts';
import { medianDistance, type OutlierModel, type Position, positionsOf } from '../../numeric/chemometrics/outliers.ts';
import { mean, moments } from '../../numeric/statistics.ts';

/** The values that a model learned from, and how spectra move with them. */
export interface Population {
  mean: number;
  deviation: number;
  /** The change in each of the outlier model's scores for one unit of the value. */
  trend: number[];
}

/** Fewer samples are not a batch: one sample's own distance would pass for a shift. */
export const MIN_BATCH = 10;
/** About the 99.9% point of χ² over its ten degrees of freedom. */
const BEYOND_CHANCE = 3;
/** Error between laboratories or runs is about one and a half times that within one (Horwitz). */
const LEAST_WIDENING = 1.5;

export function populationOf(novelty: OutlierModel, x: Matrix, values: Float64Array): Population {
  const { mean: level, deviation } = moments(values);
  const positions = positionsOf(novelty, x);
  const trend = novelty.components.deviations.map(
    (_, component) =>
      mean(positions.map(({ scores }, row) => scores[component]! * (values[row]! - level))) / deviation ** 2 || 0,
  );
  return { mean: level, deviation, trend };
}

/** By how much the batch's intervals must be widened: 1 if it is like the training spectra. */
export function batchWidening(
  { novelty: { typical, limits }, population }: { novelty: OutlierModel; population?: Population },
  samples: readonly { position: Position; value: number }[],
): number {
  if (!typical || !population) return 1;
  // A batch that is only fatter or leaner than usual has not shifted.
  const level = mean(samples.map(({ value }) => value)) - population.mean;
  const centre = Float64Array.from(
    population.trend,
    (slope, component) => mean(samples.map(({ position }) => position.scores[component]!)) - slope * level,
  );
  const byChance = Math.max(typical.t2, centre.length) * (1 / samples.length + 1 / typical.rows);
  const hasMoved = dot(centre, centre) > Math.max(1, BEYOND_CHANCE * byChance);

  const { t2, q } = medianDistance(samples.map(({ position }) => position));
  // The limit has a floor for rounding error, which the median lacks.
  const usualQ = Math.max(typical.q, limits.faintQ / 30);
  const distance = Math.sqrt((t2 / Math.max(typical.t2, centre.length / 2) + q / usualQ) / 2);
  return hasMoved || distance > LEAST_WIDENING ? Math.max(LEAST_WIDENING, distance) : 1;
}
