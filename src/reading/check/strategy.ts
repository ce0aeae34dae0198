import type { Strategy } from '../../domain/records.ts';
import { indexNames } from '../../text/names.ts';

/** With SSD2's codes: objective sampling, census and the unspecified are routine; selective is targeted, and suspect a follow-up. */
const findStrategy = indexNames<Strategy>({
  routine: [
    'random|objective|objective sampling|surveillance|monitoring|ST10A|ST40A|ST50A|ST90A|STXXA|常规|常規|随机|隨機|监督抽检|评价性抽检',
    'ST41A|ST42A|ST43A|ST44A|ST45A|ST46A|ST47A|ST48A|ST60A',
  ],
  targeted: [
    'selective|selective sampling|risk based|enforcement|complaint|ST20A|ST21A|ST22A|ST23A|专项|專項|专项抽检',
  ],
  'follow-up': ['suspect|suspect sampling|ST30A|跟踪抽检'],
  'failures-only': ['failure only'],
});

export function readStrategy(text: string): Strategy | null {
  return findStrategy(text)?.name ?? null;
}
