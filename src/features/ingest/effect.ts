import { isDeepStrictEqual } from 'node:util';
import { inPieces, sampleCounts, statementsOf } from '../../core/batches/entries.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { ResultEntry, SampleEntry } from '../../domain/records.ts';
import { type ClearedFailure, clearedFailures } from '../../domain/samples/cleared-failures.ts';
import type { JudgedSample, Rules } from '../../domain/samples/rules.ts';
import type { Database } from '../../platform/database.ts';
import type { BatchAnswer } from './schemas.ts';

/** What a batch would do to the samples that the program holds. */
export interface Effect extends Pick<BatchAnswer, 'samples'> {
  noLongerFailing: ClearedFailure[];
  /** Ids that the program knows with another sampling date, and that date. */
  otherDates: Map<string, string>;
  /** Samples whose failing results have all been replaced, but whose stated failure has not. */
  stillStatedToFail: string[];
  /** How many `failures-only` samples it repeats without naming a strategy. */
  stillFailuresOnly: number;
}

export function noEffect(unchanged: number): Effect {
  const samples = { added: 0, revised: 0, unchanged };
  return { samples, noLongerFailing: [], otherDates: new Map(), stillStatedToFail: [], stillFailuresOnly: 0 };
}

/** The order of results makes no difference, and nor does a note that the decimal mark is the usual point. */
function createComparer(): (before: JudgedSample, after: JudgedSample) => boolean {
  const numbers = new Map<string, number>();
  const known = new WeakMap<ResultEntry, number>();
  function numberOf(result: ResultEntry): number {
    if (known.has(result)) return known.get(result)!;
    const members = { decimalMark: '.', ...result };
    const text = JSON.stringify(members, Object.keys(members).sort());
    if (!numbers.has(text)) numbers.set(text, numbers.size);
    known.set(result, numbers.get(text)!);
    return numbers.get(text)!;
  }
  const comparable = ({ entry }: JudgedSample) => ({
    ...entry,
    results: Int32Array.from(entry.results.map(numberOf)).sort(),
  });
  return (before, after) => isDeepStrictEqual(comparable(before), comparable(after));
}

const hasFailingResult = ({ results }: JudgedSample) => results.some(({ judgement }) => judgement.verdict === 'fail');

export async function effectOf(
  db: Database,
  program: Program,
  rules: Rules,
  entries: SampleEntry[],
  replaces: boolean,
) {
  const effect = noEffect(0);
  const { samples } = effect;
  const isEmpty = (await sampleCounts(db, program)).carried === 0;

  for (const piece of inPieces(entries)) {
    const ids = isEmpty ? [] : piece.map(({ id }) => id);
    const stored = isEmpty ? undefined : await statementsOf(db, program, ids);
    const isSame = createComparer();
    for (const entry of piece) {
      const earlier = stored?.get(entry.id) ?? [];
      const hasRetests = entry.results.some(({ retest }) => retest);
      if (earlier.length === 0) samples.added++;
      if (earlier.length === 0 && !hasRetests) continue;

      const before = earlier.length > 0 ? rules.judge(earlier) : undefined;
      if (before && !replaces && before.entry.sampledOn !== entry.sampledOn) {
        effect.otherDates.set(entry.id, before.entry.sampledOn);
        continue;
      }
      const after = rules.judge([...earlier, { entry, replaces }]);
      const beforeRetests = hasRetests
        ? rules.judgeAlone({ ...entry, results: entry.results.filter(({ retest }) => !retest) })
        : undefined;
      effect.noLongerFailing.push(...clearedFailures([before, beforeRetests], after));
      if (!before) continue;
      samples[isSame(before, after) ? 'unchanged' : 'revised']++;
      if (!entry.strategy && after.entry.strategy === 'failures-only') effect.stillFailuresOnly++;
      if (after.verdict === 'fail' && !entry.verdict && hasFailingResult(before) && !hasFailingResult(after)) {
        effect.stillStatedToFail.push(entry.id);
      }
    }
  }
  return effect;
}
