import { correlation, mean, moments, rootMeanSquareError } from '../statistics.ts';

export interface NumberScores {
  rmse: number;
  /** Pearson's correlation of predicted with measured. */
  rp: number | null;
  /** The measured values' standard deviation over the RMSE. */
  rpd: number | null;
  /** Predicted less measured. */
  bias: number;
}

export function scoreNumbers(measured: Float64Array, predicted: Float64Array): NumberScores {
  const rmse = rootMeanSquareError(measured, predicted);
  const { deviation } = moments(measured);
  const inDeviations = (values: Float64Array) => values.map((value) => value / deviation);
  const count = measured.length;
  return {
    rmse,
    rp: deviation > 0 ? correlation(inDeviations(measured), inDeviations(predicted)) : null,
    rpd: deviation > 0 && rmse > 0 ? (deviation * Math.sqrt(count / (count - 1))) / rmse : null,
    bias: mean(predicted) - mean(measured),
  };
}
