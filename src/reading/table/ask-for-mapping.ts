import { codeOf } from '../../formats/tables/table.ts';
import { inEnglish, type Message, say, together } from '../../messages/index.ts';
import { foldText } from '../../text/fold.ts';
import { headerKey } from '../../text/names.ts';
import type { Defaults } from '../check/defaults.ts';
import type { Drafted } from '../draft.ts';
import { isMeasurement, mostly } from '../header/column-content.ts';
import { type Doubt, findDoubts, likelyDateColumn } from '../header/doubts.ts';
import { ANALYTE_FIELDS, type CellReaders, columnsOf, hasField, type Sheet } from '../header/sheet.ts';
import type { Finding, ReadOptions } from '../reading.ts';
import type { ColumnMeaning } from '../settings.ts';
import { givesDates, givesResults } from './choose-sheets.ts';
import { placeIn } from './place.ts';

interface Context extends CellReaders {
  options: ReadOptions;
  defaults: Defaults;
}

interface Question {
  column?: string;
  message: Message;
  suggestion?: ColumnMeaning;
}

/**
 * Refuses sheets whose rows could be read only by leaving out something that may decide a verdict. One answer can raise
 * the next question, so the sheets are planned again under the suggestions until there is nothing new to suggest.
 */
export function askForMapping(
  planned: Sheet[],
  planAgain: (suggested: Record<string, ColumnMeaning>) => Sheet[],
  context: Context,
): Drafted['refusal'] {
  const suggested = new Map<string, ColumnMeaning>();
  const answered: Finding[] = [];
  for (let sheets = planned; ; sheets = planAgain(Object.fromEntries(suggested))) {
    const open = new Map<string, Finding>();
    const known = suggested.size;
    for (const sheet of sheets) {
      for (const { column, message, suggestion } of questionsOn(sheet, sheets, context)) {
        if (column !== undefined && suggested.has(column)) continue;
        const error: Finding = { code: 'needs-mapping', ...placeIn(sheet, sheet.header.row, column), message };
        if (column !== undefined && suggestion) {
          suggested.set(column, suggestion);
          answered.push(error);
        } else if (!open.has(column ?? inEnglish(message))) open.set(column ?? inEnglish(message), error);
      }
    }
    if (suggested.size > known) continue;
    const errors = [...answered, ...open.values()];
    return errors.length > 0 ? { errors, suggestedColumns: Object.fromEntries(suggested) } : undefined;
  }
}

function questionsOn(sheet: Sheet, sheets: Sheet[], context: Context): Question[] {
  const { options, defaults } = context;
  const skipping = new Set(Object.keys(options.settings.skipRows ?? {}).map(headerKey));
  const doubts = findDoubts(sheet, context, (header) => options.attributeTypes.has(foldText(header))).filter(
    ({ column, resembles }) =>
      !skipping.has(headerKey(column.header)) && (!options.ignoresResults || resembles === 'sample_id'),
  );
  const questions = doubts.map(questionOf);
  if (options.ignoresResults) return questions;

  const [values] = columnsOf(sheet, 'value');
  const hasAnalytes = hasField(sheet, ...ANALYTE_FIELDS) || defaults.fields.analyte;
  if (values?.examples.length && !hasAnalytes && !doubts.some(({ resembles }) => resembles === 'analyte')) {
    const message = say('no-analyte-column', { header: values.header });
    questions.push({ message, column: mostly(values.examples, isMeasurement, 0.5) ? undefined : values.header });
  }
  if (options.today !== undefined) return questions;

  const statesVerdict = defaults.fields.sample_verdict ?? defaults.fields.verdict;
  if (
    !givesResults(sheet) &&
    !statesVerdict &&
    doubts.length === 0 &&
    !isJoinedTo(sheet, sheets.filter(givesResults))
  ) {
    questions.push({ message: say('no-result-column', { headers: listHeaders(sheet) }) });
  }
  if (!givesDates(sheet) && !defaults.fields.sampled_on && !isJoinedTo(sheet, sheets.filter(givesDates))) {
    const likely = likelyDateColumn(sheet);
    const isRoc = mostly(likely?.examples ?? [], (text) => /^(?:[89]\d|1[01]\d)(?:$|[年/.-])/.test(text));
    const needsCalendar = isRoc && options.settings.calendar !== 'roc';
    const message = together(
      say('no-date-column', { headers: listHeaders(sheet) }),
      needsCalendar && say('also-set-roc'),
    );
    questions.push({ message, column: likely?.header, suggestion: 'sampled_on' });
  }
  return questions;
}

/** Any other doubt is about verdicts. */
const MAY_HOLD = [
  'sample_id',
  'analyte',
  'value',
  'retest_value',
  'unit',
  'limit',
  'limit_unit',
  'limit_qualifier',
  'qualifier',
  'detected',
  'not_detected',
  'row_status',
] as const;

function questionOf({ column: { header }, resembles, suggestion }: Doubt): Question {
  const what = say(`holds-${MAY_HOLD.find((kind) => kind === resembles) ?? 'verdict'}`);
  const message = say('column-may-hold', { header, what, meaning: JSON.stringify(suggestion ?? resembles) });
  return { column: header, message, suggestion };
}

/** Whether the sheet's samples also appear on the others, as when one sheet lists samples and another their results. */
function isJoinedTo(sheet: Sheet, others: Sheet[]): boolean {
  const idsOf = (each: Sheet) => {
    const [id] = columnsOf(each, 'sample_id');
    return id ? each.table.rows.cellsIn(id.index, each.header.firstDataRow).map(codeOf) : [];
  };
  const ids = new Set(others.length > 0 ? idsOf(sheet) : []);
  ids.delete('');
  return others.some((other) => idsOf(other).some((id) => ids.has(id)));
}

function listHeaders({ columns }: Sheet): Message {
  const headers = columns.slice(0, 12).map(({ header }) => header);
  return say(columns.length > headers.length ? 'first-headers' : 'all-headers', { headers });
}
