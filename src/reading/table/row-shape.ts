import { type Cell, textOf } from '../../formats/tables/table.ts';
import { say } from '../../messages/index.ts';
import type { FindingList } from '../findings.ts';
import type { Sheet } from '../header/sheet.ts';
import type { Finding } from '../reading.ts';
import { placeIn } from './place.ts';

/** In delimited text, a stray or missing separator moves every later cell under the wrong header. */
export function createRowShapeCheck(
  sheet: Pick<Sheet, 'table' | 'header'>,
  warnings: FindingList,
): (row: number, cells: readonly Cell[]) => Finding | null {
  const { rows, delimiter } = sheet.table;
  const width = sheet.header.headings.length;
  // Some programs end each record with a separator, but not the header.
  const firstWidth = rows.at(sheet.header.firstDataRow).length;

  return (row, cells) => {
    if (delimiter === undefined || cells.length === width) return null;
    const counts = { cells: cells.length, width };
    const extra = cells.slice(width).find(Boolean);
    if (extra)
      return { code: 'extra-cells', ...placeIn(sheet, row), value: textOf(extra), message: say('extra-cells', counts) };
    if (cells.length < width || cells.length !== firstWidth) {
      warnings.add({ code: 'uneven-row', ...placeIn(sheet, row), message: say('uneven-row', counts) });
    }
    return null;
  };
}
