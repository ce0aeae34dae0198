import type { Verdict } from '../records.ts';
import { gravestByAnalyte } from './gravest.ts';
import type { JudgedSample } from './rules.ts';

/** A sample, or one analyte of a sample that still fails, with what it is now. */
export interface ClearedFailure {
  id: string;
  analyte?: string;
  verdict: Verdict | 'dropped';
}

/** What failed in any earlier state of a sample, and does not now. `after` is missing if the sample is gone. */
export function clearedFailures(earlier: (JudgedSample | undefined)[], after?: JudgedSample): ClearedFailure[] {
  const failed = earlier.flatMap((sample) => (sample?.verdict === 'fail' ? [sample] : []));
  if (failed.length === 0) return [];
  const { id } = failed[0]!.entry;
  if (after?.verdict !== 'fail') return [{ id, verdict: after?.verdict ?? 'dropped' }];
  const now = new Map(
    gravestByAnalyte(after.results).map(({ analyte, judgement }) => [analyte.key, judgement.verdict]),
  );
  return gravestByAnalyte(failed.flatMap(({ results }) => results))
    .filter(({ analyte, judgement }) => judgement.verdict === 'fail' && now.get(analyte.key) !== 'fail')
    .map(({ analyte }) => ({ id, analyte: analyte.name, verdict: now.get(analyte.key) ?? 'dropped' }));
}
