import type { Strategy } from '../../domain/records.ts';
import { indexNames } from '../../text/names.ts';

export const STRATEGY_HINT = 'Use routine, targeted or failures-only.';

/** With SSD2's codes: objective sampling, census and the unspecified are routine; selective and suspect are targeted. */
const findStrategy = indexNames<Strategy>({
  routine: [
    'random|objective|objective sampling|surveillance|monitoring|ST10A|ST40A|ST50A|ST90A|STXXA|常规|常規|随机|隨機|监督抽检|评价性抽检',
  ],
  targeted: [
    'selective|selective sampling|suspect|suspect sampling|enforcement|follow-up|complaint|ST20A|ST30A|专项|專項|专项抽检|跟踪抽检',
  ],
  'failures-only': ['failure only'],
});

export function readStrategy(text: string): Strategy | null {
  return findStrategy(text)?.name ?? null;
}
