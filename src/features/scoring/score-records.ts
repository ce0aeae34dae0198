import { LEVELS } from '../../domain/risk/labels.ts';
import type { SentFile } from '../../formats/sent-file.ts';
import { Problem } from '../../platform/problem.ts';
import type { TaskContext } from '../../platform/threads.ts';
import { readUpload } from '../ingest/read-upload.ts';
import { invalidRecords } from '../ingest/refusals.ts';
import type { Program } from '../programs/repository.ts';
import type { Settings } from '../programs/settings.ts';
import { openScorer } from './scorer.ts';

interface Order {
  program: Program;
  /** Those for reading can change while the rules stay. */
  settings: Settings;
  file: SentFile;
  query: { charset?: string; explain?: boolean; features?: boolean };
}

const MOST_IN_DETAIL = 1000;

export default async function scoreRecords({ db }: TaskContext, { program, settings, file, query }: Order) {
  const scorer = await openScorer(db, program);
  const { entries, errors, warnings, suggestedColumns } = readUpload(
    file,
    query,
    { rules: { ...scorer.rules, settings }, attributes: scorer.attributes },
    new Date().toISOString().slice(0, 10),
  );
  if (errors.length > 0) throw invalidRecords(errors, { suggestedColumns });
  if ((query.explain || query.features) && entries.length > MOST_IN_DETAIL) {
    throw new Problem(
      413,
      'too-large',
      `With explain or features, the limit is ${MOST_IN_DETAIL} samples, and there are ${entries.length}.`,
    );
  }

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
