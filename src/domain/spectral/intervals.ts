import { type Message, say } from '../../messages/index.ts';
import { mean, quantile } from '../../numeric/statistics.ts';
import type { Ensemble } from './model.ts';
import type { Prediction } from './types.ts';

export const COVERAGE = 0.95;
/** The standard deviations that hold that share of a normal distribution. */
export const DEVIATIONS = 1.96;

/**
 * Half the width of an interval: the conformal quantile of held-out errors. With few of them that is unreliable, so it
 * is at least Student's t interval for normal errors.
 */
export function marginOf(signedErrors: ArrayLike<number>): number {
  const errors = Float64Array.from(signedErrors, Math.abs).sort();
  const rows = errors.length;
  const student = DEVIATIONS + 2.4 / rows + 3 / rows ** 2;
  const normal = student * Math.sqrt(mean(errors.map((error) => error ** 2)));
  return Math.max(normal, quantile(errors, Math.min(1, (COVERAGE * (rows + 1)) / rows)));
}

/** The margins that a batch's shift and the laboratory's results call for. 0 where they raise no doubt. */
export type Doubts = Record<NonNullable<Prediction['doubt']>, number>;

/** Widens a value's interval. It is withheld if the training values' own spread would tell as much. */
export function doubted<Value extends Omit<Prediction, 'id'>>(
  { interval, ...prediction }: Value,
  { margin, population }: Ensemble,
  doubts: Doubts,
) {
  const doubt = doubts.laboratory >= doubts.batch ? ('laboratory' as const) : ('batch' as const);
  if (!interval || doubts[doubt] <= margin) return { ...prediction, ...(interval && { interval }) };
  if (population && doubts[doubt] >= DEVIATIONS * population.deviation) return { ...prediction, doubt };
  const value = prediction.value!;
  const reach = Math.max(doubts[doubt], interval[1] - value);
  return { ...prediction, interval: [value - reach, value + reach] as [number, number], doubt };
}

/** A batch's predictions share their doubt. */
export function warningsOfDoubt([first]: readonly Omit<Prediction, 'id'>[]): Message[] {
  return first?.doubt ? [say(`${first.interval ? 'widened' : 'withheld'}-by-${first.doubt}`)] : [];
}
