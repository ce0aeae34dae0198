import type { AttributeName } from '../../domain/columnar/dataset.ts';
import { today } from '../../domain/dates.ts';
import { type SentFile, unpack } from '../../formats/sent-file.ts';
import { invalidRecords } from '../../http/refusals.ts';
import { say, together } from '../../messages/index.ts';
import { Problem } from '../../platform/problem.ts';
import { FindingList } from '../../reading/findings.ts';
import type { Finding, ReadOptions } from '../../reading/reading.ts';
import { foldText } from '../../text/fold.ts';
import type { Program, ProgramRules } from '../programs/repository.ts';
import type { Settings } from '../programs/settings.ts';
import { unknownName } from '../views/filters.ts';
import { readUpload } from './read-upload.ts';

export interface RecordsInput {
  program: Program;
  /** Passed beside the cached rules, since reading settings can change without a new `rulesVersion`. */
  settings: Settings;
  file: SentFile;
  query: { charset?: string; explain?: boolean; features?: boolean };
}

const MOST_IN_DETAIL = 1000;

/** A misspelt header would otherwise make every sample look average, with nothing said. */
function unknownAttributes(names: string[], attributes: readonly AttributeName[]): Finding[] {
  const known = attributes.map(({ name }) => name);
  const keys = new Set(attributes.map(({ key }) => key));
  const findings = new FindingList();
  for (const name of names.filter((one) => !keys.has(foldText(one)))) {
    const message = together(unknownName('', say('no-attribute', { name }), known).message, say('no-effect'));
    findings.add({ code: 'unknown-attribute', value: name, message });
  }
  return findings.toArray();
}

/** Reads records that will not be stored. */
export function readUnstored(
  { settings, file, query }: RecordsInput,
  { rules, attributes }: { rules: ProgramRules; attributes: readonly AttributeName[] },
  options: Pick<ReadOptions, 'ignoresResults' | 'list'> = {},
) {
  const { entries, withoutIds, errors, warnings, suggestedColumns, attributeTypes } = readUpload(
    unpack(file),
    query,
    { rules: { ...rules, settings }, attributes },
    { ...options, today: today() },
  );
  if (errors.length > 0) throw invalidRecords(errors, { suggestedColumns });
  if ((query.explain || query.features) && entries.length > MOST_IN_DETAIL) {
    throw new Problem(413, 'too-large', say('too-many-to-explain', { most: MOST_IN_DETAIL, count: entries.length }));
  }
  return {
    entries,
    withoutIds,
    warnings: [...warnings, ...unknownAttributes(Object.keys(attributeTypes), attributes)],
  };
}
