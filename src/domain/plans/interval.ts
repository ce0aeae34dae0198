import { clamp } from '../../numeric/statistics.ts';
import { zOf } from './precision.ts';

/** Samples with one forecast. Those of one `cluster`, which is usually a food, share the forecast's error. */
interface Expectation {
  cluster: string;
  samples: number;
  probability: number;
}

/** Standard deviations of the forecast's error in log-odds, a year ahead: for one food, and for a whole program. */
export const FORECAST_ERROR = { cluster: 0.8, program: 0.5 };
const Z = zOf(0.9);

/** Where the number of failures falls nine times in ten. It allows for chance, and for the forecast being wrong. */
export function failuresInterval(expectations: Expectation[]): [low: number, high: number] {
  const clusters = new Map<string, number>();
  let [all, mean, ofChance] = [0, 0, 0];
  for (const { cluster, samples, probability } of expectations) {
    const variance = samples * probability * (1 - probability);
    clusters.set(cluster, (clusters.get(cluster) ?? 0) + variance);
    all += samples;
    mean += samples * probability;
    ofChance += variance;
  }
  if (mean === 0) return [0, 0];
  // A binomial's variance is also how fast its mean moves with the log-odds.
  let variance = ofChance + (FORECAST_ERROR.program * ofChance) ** 2;
  for (const own of clusters.values()) variance += (FORECAST_ERROR.cluster * own) ** 2;

  // Quantiles of the gamma distribution with these moments, by Wilson and Hilferty's approximation.
  const ninth = variance / mean ** 2 / 9;
  const quantile = (z: number) => mean * (1 - ninth + z * Math.sqrt(ninth)) ** 3;
  return [clamp(Math.floor(quantile(-Z)), 0, all), clamp(Math.ceil(Math.max(mean, quantile(Z))), 0, all)];
}
