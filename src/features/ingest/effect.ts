import { isDeepStrictEqual } from 'node:util';
import { inPieces, sampleCounts, statementsOf } from '../../core/batches/entries.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { SampleEntry } from '../../domain/records.ts';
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
function comparable({ entry }: JudgedSample) {
  const results = entry.results.map((result) =>
    Object.entries({ decimalMark: '.', ...result })
      .sort()
      .join('\n'),
  );
  return { ...entry, results: results.sort() };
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
    for (const read of piece) {
      const earlier = stored?.get(read.id) ?? [];
      const firstTests = read.results.filter(({ retest }) => !retest);
      const hasRetests = firstTests.length < read.results.length;
      if (earlier.length === 0) samples.added++;
      if (earlier.length === 0 && !hasRetests) continue;

      // Compared as it will be stored, where a member that is undefined is not there at all.
      const entry: SampleEntry = JSON.parse(JSON.stringify(read));
      const before = earlier.length > 0 ? rules.judge(earlier) : undefined;
      if (before && !replaces && before.entry.sampledOn !== entry.sampledOn) {
        effect.otherDates.set(entry.id, before.entry.sampledOn);
        continue;
      }
      const after = rules.judge([...earlier, { entry, replaces }]);
      const beforeRetests = hasRetests ? rules.judgeAlone({ ...entry, results: firstTests }) : undefined;
      effect.noLongerFailing.push(...clearedFailures([before, beforeRetests], after));
      if (!before) continue;
      samples[isDeepStrictEqual(comparable(before), comparable(after)) ? 'unchanged' : 'revised']++;
      if (!entry.strategy && after.entry.strategy === 'failures-only') effect.stillFailuresOnly++;
      if (after.verdict === 'fail' && !entry.verdict && hasFailingResult(before) && !hasFailingResult(after)) {
        effect.stillStatedToFail.push(entry.id);
      }
    }
  }
  return effect;
}
