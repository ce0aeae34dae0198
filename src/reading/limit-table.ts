import type { LegalLimit } from '../domain/samples/legal-limits.ts';
import { FileError } from '../formats/tables/file-error.ts';
import { textOf } from '../formats/tables/table.ts';
import { foldText } from '../text/fold.ts';
import { ColumnDates } from './check/column-dates.ts';
import { DecimalMarks } from './check/decimal-marks.ts';
import { cleanText, saysNothing } from './clean-text.ts';
import { FindingList } from './findings.ts';
import { type LimitDraft, type LimitField, limitsOfJson, limitsOfTables } from './limit-drafts.ts';
import { findingOfFileError, openUpload } from './open-upload.ts';
import type { Finding, ReadOptions, Upload } from './reading.ts';

type LimitOptions = Pick<ReadOptions, 'settings' | 'charset' | 'judge'>;

/** Reads a program's table of legal limits. `limits` holds the rows that have no error. */
export function readLimitTable(upload: Upload, options: LimitOptions): { limits: LegalLimit[]; errors: Finding[] } {
  const errors = new FindingList();
  let limits: LegalLimit[] = [];
  try {
    const opened = openUpload(upload, options, new FindingList());
    const drafts =
      'tables' in opened ? limitsOfTables(opened.tables, options.settings, errors) : limitsOfJson(opened, errors);
    if ('tables' in opened && drafts.length === 0)
      throw new FileError('no-records', 'The table has no limits below its header.');
    limits = checkLimits(drafts, options, errors);
  } catch (error) {
    errors.add(findingOfFileError(error));
  }
  return { limits, errors: errors.toArray() };
}

function checkLimits(drafts: LimitDraft[], { settings, judge }: LimitOptions, errors: FindingList): LegalLimit[] {
  const dates = new ColumnDates(settings);
  const marks = new DecimalMarks(settings.decimalMark);
  for (const { table, cells } of drafts) {
    marks.observe(table, 'limit', cells.limit);
    for (const field of ['from', 'to'] as const) dates.observe(table, field, textOf(cells[field]));
  }

  const earlier = new Map<string, LegalLimit>();
  return drafts.flatMap(({ table, cells, decimalMark, placeOf }) => {
    const refuse = (code: string, field: LimitField, message: string) => {
      errors.add({ code, ...placeOf(field), value: textOf(cells[field]), message });
      return [];
    };
    const textIn = (field: LimitField) =>
      saysNothing(textOf(cells[field])) ? undefined : cleanText(textOf(cells[field]));
    const [analyte, limit, unit, food] = [textIn('analyte'), textIn('limit'), textIn('unit'), textIn('food')];
    if (!analyte) return refuse('missing-analyte', 'analyte', 'This limit has no analyte.');
    if (!limit)
      return refuse('missing-limit', 'limit', `There is no limit for "${analyte}". Fill it in, or remove the row.`);
    const row: LegalLimit = { analyte, limit, ...(unit && { unit }), ...(food && { food }) };

    const reading = decimalMark ? { mark: decimalMark } : marks.read(table, 'limit', cells.limit, table.pointIsDecimal);
    if (reading && 'error' in reading) return refuse('ambiguous-number', 'limit', reading.error);
    if (reading) row.decimalMark = reading.mark;
    // A non-detect fits every limit, so whatever the judge finds wrong is in the limit or its unit.
    const { faults } = judge({ analyte, value: 'ND', limit, unit, decimalMark: row.decimalMark });
    const fault = faults.find(({ severity }) => severity === 'error');
    if (fault) return refuse(fault.code, fault.field === 'unit' ? 'unit' : 'limit', fault.message);

    for (const field of ['from', 'to'] as const) {
      const text = textIn(field);
      if (!text) continue;
      const day = dates.read(table, field, text);
      if ('error' in day) return refuse(day.isAmbiguous ? 'ambiguous-date' : 'unreadable-date', field, day.error);
      row[field] = field === 'to' ? endOfPeriod(text, day.date) : day.date;
    }
    if (row.from && row.to && row.to < row.from)
      return refuse('reversed-dates', 'to', `This limit ends before it starts on ${row.from}.`);

    const key = JSON.stringify([foldText(analyte), foldText(food ?? ''), row.from, row.to]);
    const twin = earlier.get(key);
    if (twin && (twin.limit !== limit || twin.unit !== unit)) {
      return refuse(
        'conflicting-limit',
        'limit',
        `An earlier row sets "${twin.limit}" for the same analyte, food and dates.`,
      );
    }
    earlier.set(key, row);
    return twin ? [] : [row];
  });
}

/** A limit that holds "to 2023" holds all that year, and one "to 2023-06" all that month. */
function endOfPeriod(text: string, day: string): string {
  const year = day.slice(0, 4);
  if (/^\d{2,4}\s*年?$/.test(text)) return `${year}-12-31`;
  const isMonth = /^\d{3,4}\s*[-/.年]\s*\d\d?\s*月?$|^(?:\d\d?|[a-z]+)[-/. ]+\d{4}$/i.test(text);
  return isMonth ? new Date(Date.UTC(Number(year), Number(day.slice(5, 7)), 0)).toISOString().slice(0, 10) : day;
}
