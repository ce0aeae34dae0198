import type { Judge, JudgingRules } from '../../domain/results/judge.ts';
import type { LegalLimit } from '../../domain/samples/legal-limits.ts';
import type { LimitKeys } from '../../domain/samples/limit-names.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { say } from '../../messages/index.ts';
import { cleanText } from '../clean-text.ts';
import { FindingList } from '../findings.ts';
import { findingOfFileError, openUpload } from '../open-upload.ts';
import type { Finding, Upload } from '../reading.ts';
import type { LimitColumnMeaning, ReadingSettings } from '../settings.ts';
import type { KnownNames } from './ask-for-mapping.ts';
import { checkRows } from './check-rows.ts';
import { settleRows } from './conflicts.ts';
import type { LimitCells } from './draft.ts';
import { draftJson } from './json-drafts.ts';
import { draftTables, type LimitColumnReading } from './table-drafts.ts';

export interface LimitOptions {
  settings: ReadingSettings & JudgingRules;
  charset?: string;
  /** Values for what the file leaves empty, by field. */
  defaults: Record<string, string>;
  judge: Judge;
  keys: LimitKeys;
  /** The key of the attribute whose aliases merge the table's foods. */
  foodAttribute: string;
  known: KnownNames;
}

export interface LimitReading {
  /** The table to store if the rows with errors are skipped. */
  limits: LegalLimit[];
  errors: Finding[];
  warnings: Finding[];
  /** Skipping rows would not mend it. */
  unreadable: boolean;
  /** With a `needs-mapping` error: what the cells suggest for the `limitColumns` setting. */
  suggestedColumns?: Record<string, LimitColumnMeaning>;
  columns: LimitColumnReading[];
}

const DEFAULT_FIELDS = ['analyte', 'food', 'unit', 'from', 'to'];

function readDefaults(given: Record<string, string>): LimitCells {
  const wrong = Object.keys(given).find((name) => !DEFAULT_FIELDS.includes(name));
  if (wrong !== undefined) {
    throw new FileError('invalid-default', say('limits-wrong-default', { name: wrong, fields: DEFAULT_FIELDS }));
  }
  const entries = Object.entries(given).map(([name, text]) => [name, cleanText(text)]);
  return Object.fromEntries(entries.filter(([, text]) => text));
}

/** Reads a table of legal limits. Bad input never throws: it comes back as errors. */
export function readLimitTable(upload: Upload, options: LimitOptions): LimitReading {
  const [errors, warnings] = [new FindingList(), new FindingList()];
  const reading: Omit<LimitReading, 'errors' | 'warnings'> = { limits: [], unreadable: true, columns: [] };
  try {
    const defaults = readDefaults(options.defaults);
    const opened = openUpload(upload, options, warnings);
    const { drafts, columns, questions } =
      'tables' in opened
        ? draftTables(opened.tables, options, defaults, warnings)
        : { drafts: draftJson(opened), columns: [], questions: [] };
    reading.columns = columns;
    if (questions.length > 0) {
      for (const { error } of questions) errors.add(error);
      reading.suggestedColumns = Object.fromEntries(
        questions.flatMap(({ error, suggestion }) => (suggestion ? [[error.column, suggestion]] : [])),
      );
    } else {
      const rows = checkRows(drafts, defaults, options, warnings);
      // Only an empty list in JSON asks plainly for an empty table.
      if (rows.length === 0 && 'tables' in opened) throw new FileError('no-records', say('limits-none'));
      reading.limits = settleRows(rows, options, errors);
      reading.unreadable = rows.length > 0 && rows.every(({ error }) => error);
      const unplaced = rows.filter(({ row }) => !row.analyte).length;
      const placed = reading.limits.filter(({ skipped }) => skipped).length;
      if (placed > 0) warnings.add({ code: 'skipped-limits', message: say('limits-skipped', { rows: placed }) });
      if (unplaced > 0) warnings.add({ code: 'unplaced-limits', message: say('limits-unplaced', { rows: unplaced }) });
    }
  } catch (error) {
    errors.add({ ...findingOfFileError(error), message: (error as FileError).sentence });
  }
  return { ...reading, errors: errors.toArray(), warnings: warnings.toArray() };
}
