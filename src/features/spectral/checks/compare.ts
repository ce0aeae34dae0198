import { controlOf, MIN_RESULTS, neededMargin } from '../../../domain/spectral/control.ts';
import { say } from '../../../messages/index.ts';
import { quantile } from '../../../numeric/statistics.ts';
import type { Comparison } from './schemas.ts';

export type Pair = Pick<Comparison['items'][number], 'sample' | 'day' | 'predicted' | 'measured'>;

/** No drift takes a model this many times off, but units lie this far apart or farther. */
const OTHER_UNIT = 8;

function seemsOtherUnit(pairs: Pair[], margin: number): boolean {
  const usual = (side: 'predicted' | 'measured') =>
    Math.max(margin, quantile(Float64Array.from(pairs, (pair) => Math.abs(pair[side])).sort(), 0.5));
  const ratio = usual('predicted') / usual('measured');
  return ratio > OTHER_UNIT || ratio < 1 / OTHER_UNIT;
}

interface Subject extends Pick<Comparison, 'analyte' | 'unit' | 'margin'> {
  name: string;
  /** Whether the model or an expert named the unit. */
  isUnitKnown: boolean;
}

/** `needed` is the half-width that intervals must have, if the model has drifted. */
export function compare(
  pairs: Pair[],
  { name, isUnitKnown, ...subject }: Subject,
): { comparison: Comparison; needed: number | null } {
  const { analyte, margin } = subject;
  const errors = pairs.map(({ predicted, measured }) => predicted - measured);
  const items = pairs.map((pair, place) => {
    const { bias, biasLimit, inside, count } = controlOf(errors.slice(0, place + 1), margin);
    return { ...pair, inside: Math.abs(errors[place]!) <= margin, bias, biasLimit, coverage: inside / count };
  });
  const found = (state: Comparison['state'], summary: Comparison['summary']) => ({
    comparison: { state, summary, ...subject, results: pairs.length, items },
    needed: state === 'drifted' ? neededMargin(errors) : null,
  });
  if (pairs.length < MIN_RESULTS)
    return found('too-few', say('check-too-few', { fewest: MIN_RESULTS, analyte, count: pairs.length }));
  if (!isUnitKnown && seemsOtherUnit(pairs, margin)) return found('other-unit', say('check-other-unit', { analyte }));
  const { count, bias, inside, drifted } = controlOf(errors, margin);
  const figures = { analyte, count, inside, bias: Number(bias.toPrecision(3)) };
  return drifted
    ? found('drifted', say('check-drifted', { name, ...figures }))
    : found('in-control', say('check-in-control', figures));
}
