import { Text } from '@mantine/core';
import { messages } from '../../messages/console/components.ts';
import type { Sample } from '../api/types.ts';
import { useMessages } from '../language/language.ts';
import { withUnit } from './result-text.ts';

type Result = Sample['results'][number];

export function worstFirst(results: Result[]): Result[] {
  const fails = (result: Result) => Number(result.verdict === 'fail');
  return results.toSorted(
    (a, b) =>
      fails(b) - fails(a) ||
      Number(a.nonDetect) - Number(b.nonDetect) ||
      (b.tier ?? 0) - (a.tier ?? 0) ||
      (b.ratio ?? 0) - (a.ratio ?? 0),
  );
}

/** A sample's worst detection, and how many others it has. */
export function WorstResult({ results }: { results: Result[] }) {
  const t = useMessages(messages);
  const [worst, ...others] = worstFirst(results).filter(
    ({ verdict, tier, value }) => verdict === 'fail' || (tier ?? 0) > 1 || Number(value) > 0,
  );
  if (!worst) return '–';
  return (
    <>
      <span style={{ overflowWrap: 'anywhere' }}>{worst.analyte}</span>{' '}
      {worst.value !== null && withUnit(worst.value, worst.unit)}{' '}
      {others.length > 0 && (
        <Text span c="dimmed" size="xs" className="term">
          {t.more(others.length)}
        </Text>
      )}
    </>
  );
}
