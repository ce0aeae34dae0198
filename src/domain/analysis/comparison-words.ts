import { type Message, say, together } from '../../messages/index.ts';
import type { Comparison } from './comparison.ts';

/** If less than this share of either period can be compared, the reader is warned. */
const LITTLE = 0.5;

const percent = (share: number) => (100 * share).toFixed(1);
const points = (share: number) => `${share < 0 ? '−' : '+'}${percent(Math.abs(share))}`;

function describeParts(parts: NonNullable<Comparison['parts']>, change: number): Message | null {
  const shown = (['foods', 'limits', 'strategy', 'rest'] as const).filter((part) => Number(percent(parts[part])) !== 0);
  if (shown.every((part) => part === 'rest')) return null;
  const each = shown.map((part) => say(`change-by-${part}`, { points: points(parts[part]) }));
  return say('change-in-parts', { points: points(change), parts: each });
}

/** One comparison in plain words. `namesFoods` is false if the records do not say what was sampled. */
export function describeComparison(item: Comparison, namesFoods: boolean): Message {
  const { rate, againstRate, change, parts, standardised, comparable, againstComparable } = item;
  if (rate === null || againstRate === null) {
    const counts = { failures: item.failures, against: item.againstFailures };
    return say(item.samples > 0 && item.againstSamples > 0 ? 'change-without-rate' : 'change-in-one-period', counts);
  }
  const stated = (share: number, failures: number, samples: number) =>
    say('rate-of-samples', { rate: percent(share), failures, samples });
  return together(
    say('change-of-rate', {
      rate: stated(rate, item.ratedFailures, item.ratedSamples),
      against: stated(againstRate, item.againstRatedFailures, item.againstRatedSamples),
    }),
    describeParts(parts!, change!),
    standardised
      ? say('change-like-for-like', {
          rate: percent(standardised.rate),
          against: percent(standardised.againstRate),
          finding: say(`change-is-${item.finding}`),
        })
      : say('nothing-comparable'),
    standardised &&
      Math.min(comparable, againstComparable) < LITTLE &&
      say('little-comparable', { share: comparable, against: againstComparable }),
    !namesFoods && say('foods-not-named'),
  );
}
