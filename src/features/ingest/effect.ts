import { isDeepStrictEqual } from 'node:util';
import { inPieces, sampleCounts, statementsOf } from '../../core/batches/entries.ts';
import type { Program } from '../../core/programs/repository.ts';
import type { SampleEntry } from '../../domain/records.ts';
import type { JudgedSample, Rules } from '../../domain/samples/rules.ts';
import type { Database } from '../../platform/database.ts';
import type { BatchAnswer } from './schemas.ts';

/** What a batch would do to the samples that the program holds. */
export interface Effect extends Pick<BatchAnswer, 'samples' | 'noLongerFailing'> {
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

/** A decimal point is the rule, so it makes no difference whether a reader noted one. */
function comparable(entry: SampleEntry) {
  return { ...entry, results: entry.results.map((result) => ({ decimalMark: '.', ...result })) };
}

const hasFailingResult = ({ results }: JudgedSample) => results.some(({ judgement }) => judgement.verdict === 'fail');

function noLongerFailing(before: JudgedSample, after: JudgedSample): Effect['noLongerFailing'] {
  const { id } = after.entry;
  if (before.verdict !== 'fail') return [];
  if (after.verdict !== 'fail') return [{ id, verdict: after.verdict }];
  const now = new Map(after.results.map(({ analyte, judgement }) => [analyte.key, judgement.verdict]));
  return before.results
    .filter(({ analyte, judgement }) => judgement.verdict === 'fail' && now.get(analyte.key) !== 'fail')
    .map(({ analyte }) => ({ id, analyte: analyte.name, verdict: now.get(analyte.key) ?? 'dropped' }));
}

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
    const stored = isEmpty
      ? undefined
      : await statementsOf(
          db,
          program,
          piece.map(({ id }) => id),
        );
    for (const read of piece) {
      const earlier = stored?.get(read.id);
      if (!earlier) {
        samples.added++;
        continue;
      }
      // Compared as it will be stored, where a member that is undefined is not there at all.
      const entry: SampleEntry = JSON.parse(JSON.stringify(read));
      const before = rules.judge(earlier);
      if (!replaces && before.entry.sampledOn !== entry.sampledOn) {
        effect.otherDates.set(entry.id, before.entry.sampledOn);
        continue;
      }
      const after = rules.judge([...earlier, { entry, replaces }]);
      samples[isDeepStrictEqual(comparable(before.entry), comparable(after.entry)) ? 'unchanged' : 'revised']++;
      if (!entry.strategy && after.entry.strategy === 'failures-only') effect.stillFailuresOnly++;
      effect.noLongerFailing.push(...noLongerFailing(before, after));
      if (after.verdict === 'fail' && !entry.verdict && hasFailingResult(before) && !hasFailingResult(after)) {
        effect.stillStatedToFail.push(entry.id);
      }
    }
  }
  return effect;
}
