import type { StatedVerdict } from '../../domain/records.ts';
import { codeOf } from '../../formats/tables/table.ts';
import { foldText } from '../../text/fold.ts';
import type { Defaults } from '../check/defaults.ts';
import type { Drafted } from '../draft.ts';
import { isMeasurement, mostly } from '../header/column-content.ts';
import { findDoubts, likelyDateColumn } from '../header/doubts.ts';
import { columnsOf, hasField, isUnrecognised, type Sheet } from '../header/plan-columns.ts';
import type { Finding, ReadOptions } from '../reading.ts';
import type { ColumnMeaning } from '../settings.ts';
import { givesDates, givesResults } from './choose-sheets.ts';
import { placeIn } from './place.ts';

/** Refuses sheets whose rows could be read only by leaving out something that may decide a verdict. */
export function askForMapping(
  sheets: Sheet[],
  options: ReadOptions,
  defaults: Defaults,
  readVerdict: (text: string) => StatedVerdict | null,
): Drafted['refusal'] {
  const errors: Finding[] = [];
  const suggested = new Map<string, ColumnMeaning>();
  const isStored = options.today === undefined;
  const isSettled = (header: string) => options.attributeTypes.has(foldText(header));

  for (const sheet of sheets) {
    const ask = (message: string, column?: string, suggestion?: ColumnMeaning) => {
      if (column !== undefined && suggested.has(column)) return;
      errors.push({ code: 'needs-mapping', ...placeIn(sheet, sheet.header.row, column), message });
      if (column !== undefined && suggestion) suggested.set(column, suggestion);
    };

    const doubts = findDoubts(sheet, readVerdict, isSettled).filter(
      ({ suggestion }) => !options.ignoresResults || suggestion === 'sample_id',
    );
    for (const { column, because, suggestion } of doubts) {
      const message =
        `The column "${column.header}" ${because}. Say what it means in the program's columns setting: ` +
        `${JSON.stringify(suggestion)}, or "attribute" if it only describes the sample.`;
      ask(message, column.header, suggestion);
    }

    if (options.ignoresResults) continue;
    const hasAnalytes = hasField(sheet, 'analyte', 'analyte_code', 'failed_analyte') || defaults.fields.analyte;
    if (!hasAnalytes && columnsOf(sheet, 'value')[0]?.examples.length && ![...suggested.values()].includes('analyte')) {
      const [value] = columnsOf(sheet, 'value');
      const holdsAmounts = mostly(value!.examples, isMeasurement, 0.5);
      const names = sheet.columns.slice(0, value!.index).findLast(isUnrecognised);
      const message = `The column "${value!.header}" is read as values, but no column names their analyte. Map one to "analyte" in the program's columns setting, give defaults.analyte, or map this one to "sample_verdict".`;
      if (holdsAmounts) ask(message, names?.header, 'analyte');
      else ask(message, value!.header, 'sample_verdict');
    }

    if (!isStored) continue;
    const statesVerdict = defaults.fields.sample_verdict ?? defaults.fields.verdict;
    if (
      !givesResults(sheet) &&
      !statesVerdict &&
      doubts.length === 0 &&
      !isJoinedTo(sheet, sheets.filter(givesResults))
    ) {
      const last = sheet.columns.findLast((column) => isUnrecognised(column) && column.examples.length > 0);
      const message = `No column of results or verdicts is recognised among ${listHeaders(sheet)}. Name one in the program's columns setting, or give defaults.sample_verdict.`;
      const holdsAmounts = mostly(last?.examples ?? [], isMeasurement);
      ask(message, last?.header, holdsAmounts ? (hasAnalytes ? 'value' : { analyte: last!.header }) : 'sample_verdict');
    }
    if (!givesDates(sheet) && !defaults.fields.sampled_on && !isJoinedTo(sheet, sheets.filter(givesDates))) {
      const likely = likelyDateColumn(sheet);
      const isRoc = mostly(likely?.examples ?? [], (text) => /^(?:[89]\d|1[01]\d)(?:$|[年/.-])/.test(text));
      const message =
        `No sampling date (sampled_on) is recognised among ${listHeaders(sheet)}. Map a column to "sampled_on" in the program's columns setting, or give defaults.sampled_on.` +
        (isRoc && options.settings.calendar !== 'roc'
          ? ' For Republic of China years, also set calendar to "roc".'
          : '');
      ask(message, likely?.header, 'sampled_on');
    }
  }
  return errors.length > 0 ? { errors, suggestedColumns: Object.fromEntries(suggested) } : undefined;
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
