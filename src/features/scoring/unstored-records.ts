import type { AttributeName } from '../../domain/table/dataset.ts';
import type { SentFile } from '../../formats/sent-file.ts';
import { Problem } from '../../platform/problem.ts';
import { readUpload } from '../ingest/read-upload.ts';
import type { ReadOptions } from '../ingest/reading/reading.ts';
import { invalidRecords } from '../ingest/refusals.ts';
import type { Program, ProgramRules } from '../programs/repository.ts';
import type { Settings } from '../programs/settings.ts';

export interface RecordsOrder {
  program: Program;
  /** Those for reading can change while the rules stay. */
  settings: Settings;
  file: SentFile;
  query: { charset?: string; explain?: boolean; features?: boolean };
}

const MOST_IN_DETAIL = 1000;

/** Reads records that are only asked about. */
export function readUnstored(
  { settings, file, query }: RecordsOrder,
  { rules, attributes }: { rules: ProgramRules; attributes: readonly AttributeName[] },
  options: Pick<ReadOptions, 'ignoresResults' | 'list'> = {},
) {
  const { entries, errors, warnings, suggestedColumns } = readUpload(
    file,
    query,
    { rules: { ...rules, settings }, attributes },
    { ...options, today: new Date().toISOString().slice(0, 10) },
  );
  if (errors.length > 0) throw invalidRecords(errors, { suggestedColumns });
  if ((query.explain || query.features) && entries.length > MOST_IN_DETAIL) {
    throw new Problem(
      413,
      'too-large',
      `With explain or features, the limit is ${MOST_IN_DETAIL} samples, and there are ${entries.length}.`,
    );
  }
  return { entries, warnings };
}
