import type { AttributeName } from '../../domain/columnar/dataset.ts';
import { prefixed } from '../../http/query.ts';
import { refuseUnopened } from '../../http/refusals.ts';
import { readRecords } from '../../reading/read-records.ts';
import type { Reading, ReadOptions, Upload } from '../../reading/reading.ts';
import type { ProgramRules } from '../programs/repository.ts';

interface ProgramKnowledge {
  rules: ProgramRules;
  attributes: readonly AttributeName[];
}

export function readUpload(
  file: Upload & { charset?: string },
  query: { charset?: string },
  known: ProgramKnowledge,
  unstored: Pick<ReadOptions, 'today' | 'ignoresResults' | 'list'> = {},
): Reading {
  const reading = readRecords(file, {
    settings: known.rules.settings,
    charset: query.charset ?? file.charset,
    defaults: Object.fromEntries(prefixed<string>(query, 'defaults.')),
    attributeTypes: new Map([
      ...known.attributes.map(({ key, type }) => [key, type] as const),
      ...known.rules.attributes.typesSet,
    ]),
    judge: known.rules.judgeResult,
    nameAnalyte: known.rules.nameAnalyte,
    ...unstored,
  });
  if (reading.unreadable) refuseUnopened(reading.errors);
  return reading;
}
