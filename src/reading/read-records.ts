import { FileError } from '../formats/tables/file-error.ts';
import { ENGLISH, inEnglish, say, together } from '../messages/index.ts';
import { type Checked, checkDrafts } from './check/check-drafts.ts';
import { saysNothing } from './clean-text.ts';
import type { Drafted, Rejection, SampleDraft } from './draft.ts';
import { FindingList } from './findings.ts';
import { draftJson } from './json/json-drafts.ts';
import { declaredFormat, findingOfFileError, isGuessed, openUpload } from './open-upload.ts';
import type { Finding, Reading, ReadOptions, Upload } from './reading.ts';
import { draftTables } from './table/table-drafts.ts';

export type { ReadOptions } from './reading.ts';

/** Reads an upload into samples. Bad input never throws: it comes back as errors. */
export function readRecords(upload: Upload, options: ReadOptions): Reading {
  const errors = new FindingList();
  const warnings = new FindingList();
  const reading: Reading = {
    entries: [],
    withoutIds: [],
    attributeKeys: new Set(),
    errors: [],
    warnings: [],
    unreadable: true,
    format: declaredFormat(upload),
    charset: null,
    columns: [],
    skippedSheets: [],
    attributeTypes: {},
    excerpt: () => [],
    placeOfDate: () => ({}),
    rejected: () => null,
  };

  try {
    const opened = openUpload(upload, options, warnings);
    reading.format = opened.format;
    reading.charset = opened.charset;
    const drafted = 'tables' in opened ? draftTables(opened.tables, options, warnings) : draftJson(opened, options);
    reading.columns = drafted.columns;
    reading.skippedSheets = drafted.skippedSheets;
    if (drafted.excerpt) reading.excerpt = drafted.excerpt;

    if (drafted.refusal) {
      for (const error of drafted.refusal.errors) errors.add(error);
      reading.suggestedColumns = drafted.refusal.suggestedColumns;
    } else {
      if (drafted.drafts.length === 0) throw new FileError('no-records', say('no-records'));
      const checked = checkDrafts(drafted.drafts, options, drafted.defaults, { errors, warnings });
      Object.assign(reading, outcomeOf(checked, drafted));
    }
  } catch (error) {
    errors.add(findingOfFileError(error));
  }
  const guessedCharset = reading.charset && isGuessed(reading.charset, options) ? reading.charset : null;
  return {
    ...reading,
    errors: errors.toArray().map((error) => withCharsetHint(error, guessedCharset)),
    warnings: warnings.toArray(),
  };
}

/** Older encodings can only be guessed, and a wrong guess shows as words that nobody knows. */
function withCharsetHint(error: Finding, guessed: string | null): Finding {
  if (guessed === null || /^[ -~…’]*$/.test(inEnglish(error.message))) return error;
  return { ...error, message: together(error.message, say('charset-guessed', { charset: guessed })) };
}

function outcomeOf(
  { entries, withoutIds, attributeKeys, accepted, rejected, attributeTypes, respellingsOf }: Checked,
  drafted: Drafted,
): Partial<Reading> {
  let byId: Map<string, SampleDraft[]> | undefined;
  const draftsOf = (id: string) => {
    byId ??= new Map(entries.map((entry, index) => [entry.id, accepted[index]!]));
    return byId.get(id) ?? [];
  };

  return {
    entries,
    withoutIds,
    attributeKeys,
    attributeTypes,
    unreadable: false,
    placeOfDate(sampleId) {
      const drafts = draftsOf(sampleId);
      const dated = drafts.find(({ fields }) => !saysNothing(fields.sampled_on ?? '')) ?? drafts[0];
      return dated?.source.placeOf(dated.row, 'sampled_on') ?? {};
    },
    rejected(alsoRejected, reader = ENGLISH) {
      const rejections = new Map<SampleDraft, Rejection>();
      const reject = (drafts: SampleDraft[], findings: Finding[]) => {
        for (const draft of drafts) rejections.set(draft, { findings, respellings: respellingsOf(draft) });
      };
      for (const { drafts, errors } of rejected) reject(drafts, errors);
      for (const [id, message] of alsoRejected) reject(draftsOf(id), [{ code: 'rejected', message }]);
      return rejections.size > 0 ? drafted.writeRejected(rejections, reader) : null;
    },
  };
}
