import { codeOf } from '../../formats/tables/table.ts';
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
  message: string;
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
        const error = { code: 'needs-mapping', ...placeIn(sheet, sheet.header.row, column), message };
        if (column !== undefined && suggestion) {
          suggested.set(column, suggestion);
          answered.push(error);
        } else if (!open.has(column ?? message)) open.set(column ?? message, error);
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
    const message = `The column "${values.header}" is read as values, but no column names their analyte. Map one to "analyte" in the program's columns setting, give defaults.analyte, or map this one to "sample_verdict".`;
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
    const message = `No column of results or verdicts is recognised among ${listHeaders(sheet)}. Name one in the program's columns setting, or give defaults.sample_verdict.`;
    questions.push({ message });
  }
  if (!givesDates(sheet) && !defaults.fields.sampled_on && !isJoinedTo(sheet, sheets.filter(givesDates))) {
    const likely = likelyDateColumn(sheet);
    const isRoc = mostly(likely?.examples ?? [], (text) => /^(?:[89]\d|1[01]\d)(?:$|[年/.-])/.test(text));
    const message =
      `No sampling date (sampled_on) is recognised among ${listHeaders(sheet)}. Map a column to "sampled_on" in the program's columns setting, or give defaults.sampled_on.` +
      (isRoc && options.settings.calendar !== 'roc' ? ' For Republic of China years, also set calendar to "roc".' : '');
    questions.push({ message, column: likely?.header, suggestion: 'sampled_on' });
  }
  return questions;
}

const MAY_HOLD: Partial<Record<Doubt['resembles'], string>> = {
  sample_id: "the sample's id",
  analyte: 'the analyte',
  value: 'measured values',
  retest_value: 'a second result',
  unit: 'units',
  limit: 'legal limits',
  limit_unit: 'the units of the limits',
  limit_qualifier: 'the signs of the limits, or those of the values',
  qualifier: 'flags that mark non-detects',
  detected: 'flags that mark detections',
  not_detected: 'flags that mark non-detects',
  row_status: 'a status that voids some rows',
};

function questionOf({ column: { header }, resembles, suggestion }: Doubt): Question {
  const message =
    `The column "${header}" may hold ${MAY_HOLD[resembles] ?? 'verdicts'}. Say what it means in the program's columns setting: ` +
    `${JSON.stringify(suggestion ?? resembles)} if it does, "attribute" if it only describes the sample, or "ignore".`;
  return { column: header, message, suggestion };
}

/** Whether the sheet's samples also appear on the others, as when one sheet lists samples and another their results. */
function isJoinedTo(sheet: Sheet, others: Sheet[]): boolean {
  const idsOf = (each: Sheet) => {
    const [id] = columnsOf(each, 'sample_id');
    return id ? each.table.rows.slice(each.header.firstDataRow).map((cells) => codeOf(cells[id.index])) : [];
  };
  const ids = new Set(others.length > 0 ? idsOf(sheet) : []);
  ids.delete('');
  return others.some((other) => idsOf(other).some((id) => ids.has(id)));
}

function listHeaders({ columns }: Sheet): string {
  const shown = columns.slice(0, 12).map(({ header }) => `"${header.slice(0, 40)}"`);
  return shown.join(', ') + (columns.length > shown.length ? ' …' : '');
}
