import { type Cell, textOf } from '../../formats/tables/table.ts';
import { foldText } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { headerKey } from '../../text/names.ts';
import { columnsOf, type Sheet } from '../header/sheet.ts';
import { readStatus, readYesOrNo, voidingAnswer } from '../marks.ts';
import type { ReadingSettings } from '../settings.ts';

/** Finds the cell that says that a row does not count: a status such as "retracted", or one of the program's `skipRows`. */
export function createVoidCheck(sheet: Sheet, { skipRows = {} }: ReadingSettings) {
  const checks = columnsOf(sheet, 'row_status').map((column) => ({
    column,
    voids: (text: string) => {
      const status = readStatus(text);
      return status === 'void' || status === 'refused' || readYesOrNo(text) === voidingAnswer(column.header);
    },
  }));
  const fold = memoise(foldText);
  for (const [header, words] of Object.entries(skipRows)) {
    const column = sheet.columns.find((each) => headerKey(each.header) === headerKey(header));
    const skipped = new Set(words.map(foldText));
    if (column) checks.push({ column, voids: (text) => skipped.has(fold(text)) });
  }
  return (cells: readonly Cell[]) => checks.find(({ column, voids }) => voids(textOf(cells[column.index])))?.column;
}
