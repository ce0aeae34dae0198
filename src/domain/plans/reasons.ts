import { type Message, say, together } from '../../messages/index.ts';
import type { Past } from './past.ts';
import type { outlookOf } from './prospects.ts';

export type Motive = 'failures' | 'harm' | 'learning' | 'minimum' | 'suspect' | 'random';
type Outlook = ReturnType<typeof outlookOf>;

const percent = (share: number) => `${Number((100 * share).toPrecision(2))}%`;

function motiveOf(motive: Motive, { probability, severity }: Outlook): Message {
  if (motive === 'failures') return say('line-for-failures', { forecast: percent(probability) });
  if (motive === 'harm') return say('line-for-harm', { forecast: percent(probability), severity: severity.toFixed(1) });
  return say(`line-for-${motive}`);
}

export function describePast({ judged, failures, failuresNow, acute }: Past, lastSampled: string | null): Message {
  if (lastSampled === null) return say('never-sampled');
  return together(
    say('segment-past', { judged, failures, last: lastSampled }),
    failuresNow !== failures && say('segment-past-now', { failures: failuresNow }),
    acute > 0 && say('segment-past-acute', { samples: acute }),
  );
}

/** `record` is the segment's past in words. */
export function reasonFor(motive: Motive, outlook: Outlook, record: Message): Message {
  const { probability, uncorrectedProbability } = outlook;
  const isCorrected = percent(probability) !== percent(uncorrectedProbability);
  return together(
    motiveOf(motive, outlook),
    isCorrected && say('line-corrected', { forecast: percent(uncorrectedProbability) }),
    record,
  );
}
