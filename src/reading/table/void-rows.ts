import { type Cell, textOf } from '../../formats/tables/table.ts';
import { foldText } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { headerKey } from '../../text/names.ts';
import { columnsOf, type Sheet } from '../header/sheet.ts';
import { readStatus, readYesOrNo, voidingAnswer } from '../marks.ts';
import type { ReadingSettings } from '../settings.ts';

/** The columns that the program's `skipRows` names, each with a test of its cells. */
export function skipRowsChecks<Column extends { header: string }>(
  columns: Column[],
  { skipRows = {} }: ReadingSettings,
) {
  const fold = memoise(foldText);
  return Object.entries(skipRows).flatMap(([header, words]) => {
    const column = columns.find((each) => headerKey(each.header) === headerKey(header));
    const skipped = new Set(words.map(foldText));
    return column ? [{ column, voids: (text: string) => skipped.has(fold(text)) }] : [];
  });
}

/** Finds the cell that says that a row does not count: a status such as "retracted", or one of the program's `skipRows`. */
export function createVoidCheck(sheet: Sheet, settings: ReadingSettings) {
  const checks = columnsOf(sheet, 'row_status').map((column) => ({
    column,
    voids: (text: string) => {
      const status = readStatus(text);
      return status === 'void' || status === 'refused' || readYesOrNo(text) === voidingAnswer(column.header);
    },
  }));
  checks.push(...skipRowsChecks(sheet.columns, settings));
  return (cells: readonly Cell[]) => checks.find(({ column, voids }) => voids(textOf(cells[column.index])))?.column;
}
