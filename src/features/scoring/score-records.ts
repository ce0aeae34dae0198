import { inPieces } from '../../core/batches/entries.ts';
import { type RecordsInput, readUnstored } from '../../core/records/unstored-records.ts';
import { LEVELS } from '../../domain/risk/labels.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { openScorer } from './scorer.ts';

export default async function scoreRecords({ db }: TaskContext, input: RecordsInput) {
  const { program, query } = input;
  const scorer = await openScorer(db, program);
  const { entries, warnings } = readUnstored(input, scorer);
  const scores = [];
  // In pieces, so that only a few samples' judgements are held at once.
  for (const piece of inPieces(entries)) {
    const samples = piece.map(scorer.rules.judgeAlone);
    const { risk, prior, level, reasonsAt, featuresAt } = await scorer.score(samples);
    for (const [row, { entry, verdict, review }] of samples.entries()) {
      scores.push({
        id: entry.id,
        risk: risk[row]!,
        prior: prior[row]!,
        level: LEVELS[level[row]!]!,
        verdict,
        review,
        reasons: query.explain ? reasonsAt(row) : undefined,
        features: query.features ? featuresAt(row) : undefined,
      });
    }
  }
  return { generation: scorer.generation, scores, warnings };
}
