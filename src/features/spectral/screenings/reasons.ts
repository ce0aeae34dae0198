import { type Message, say } from '../../../messages/index.ts';
import type { Criterion, ScreeningOutcome } from './schemas.ts';

const shown = (value: number) => Number(value.toPrecision(5));

/** A value is cleared only if its whole interval is on the safe side. */
function ofValue(value: number, interval: number[] | undefined, { above, below }: Criterion) {
  if (above !== undefined && value > above) return say('suspect-above', { value: shown(value), above });
  if (below !== undefined && value < below) return say('suspect-below', { value: shown(value), below });
  if (!interval) return say('suspect-without-interval');
  const [low, high] = interval as [number, number];
  const threshold = high >= (above ?? Infinity) ? above : low <= (below ?? -Infinity) ? below : undefined;
  return threshold !== undefined && say('suspect-interval', { low: shown(low), high: shown(high), threshold });
}

/** Empty if the sample is not suspect. */
export function reasonsToSuspect(
  { class: label, value, interval, grade, authentic, outlier }: ScreeningOutcome['prediction'],
  criterion: Criterion,
): Message[] {
  const { suspectClass, expectedClass, leastGrade } = criterion;
  return [
    suspectClass?.includes(label!) && say('suspect-class', { label: label! }),
    expectedClass?.includes(label!) === false &&
      say('unexpected-class', { label: label!, expected: expectedClass.map((text) => say('quoted', { text })) }),
    value !== undefined && ofValue(value, interval, criterion),
    leastGrade !== undefined && grade! >= leastGrade && say('suspect-grade', { grade: grade! }),
    outlier && say(authentic === false ? 'suspect-not-authentic' : 'suspect-outlier'),
  ].filter((reason) => !!reason);
}
