import { type RecordsInput, readUnstored } from '../../core/records/unstored-records.ts';
import { LEVELS } from '../../domain/risk/labels.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { openScorer } from './scorer.ts';

export default async function scoreRecords({ db }: TaskContext, input: RecordsInput) {
  const { program, query } = input;
  const scorer = await openScorer(db, program);
  const { entries, warnings } = readUnstored(input, scorer);
  const samples = entries.map(scorer.rules.judgeAlone);
  const { risk, prior, level, reasonsAt, featuresAt } = await scorer.score(samples);
  const scores = samples.map(({ entry, verdict, review }, row) => ({
    id: entry.id,
    risk: risk[row]!,
    prior: prior[row]!,
    level: LEVELS[level[row]!]!,
    verdict,
    review,
    reasons: query.explain ? reasonsAt(row) : undefined,
    features: query.features ? featuresAt(row) : undefined,
  }));
  return { generation: scorer.generation, scores, warnings };
}
