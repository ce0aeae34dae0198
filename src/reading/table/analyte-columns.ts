import { type Cell, textOf } from '../../formats/tables/table.ts';
import { foldText } from '../../text/fold.ts';
import { saysNothing } from '../clean-text.ts';
import { type ResultCells, type ResultDraft, type ResultOrigin, sharedByResults } from '../draft.ts';
import type { ResultField } from '../fields.ts';
import type { Column, Sheet } from '../header/sheet.ts';
import { qualified } from './joined-cells.ts';
import { placeIn } from './place.ts';

interface AnalyteColumns {
  analyte: string;
  columns: Map<ResultField | 'qualifier', Column>;
  unit?: string;
  limitUnit?: string;
  limit?: string;
}

export interface AnalyteReader {
  /** The indexes of those that it reads. */
  columns: number[];
  read(row: number, shared: ResultDraft): ResultDraft | null;
}

/** One reader for each analyte that has columns of its own. `shared` is what the row's other columns say. */
export function createAnalyteReaders(sheet: Sheet): AnalyteReader[] {
  return groupByAnalyte(sheet).map(({ analyte, columns, unit, limit, limitUnit }) => {
    const [first] = columns.values();
    const origin: ResultOrigin = {
      placeOf: ({ row }, field) => placeIn(sheet, row, (columns.get(field) ?? columns.get('value') ?? first!).header),
    };
    const read: AnalyteReader['read'] = (row, shared) => {
      const own: ResultCells & { qualifier?: Cell } = {};
      for (const [field, { index }] of columns) {
        const cell = sheet.table.rows.cell(row, index);
        if (!saysNothing(textOf(cell))) own[field] = cell;
      }
      const value = qualified(own.value, textOf(own.qualifier));
      if (!value && !own.verdict) return null;
      return {
        ...sharedByResults(shared),
        ...own,
        origin,
        analyte,
        value,
        unit: own.unit ?? unit ?? shared.unit,
        limit: own.limit ?? (limit === undefined ? (shared.analyte ? undefined : shared.limit) : settingCell(limit)),
        limit_unit: own.limit ? (own.limit_unit ?? limitUnit) : limit === undefined ? shared.limit_unit : undefined,
      };
    };
    return { columns: [...columns.values()].map(({ index }) => index), read };
  });
}

/** A number from the settings takes no part in the file's choice of decimal mark. */
function settingCell(text: string) {
  return text.includes(',') ? text : { text, shown: text };
}

function groupByAnalyte(sheet: Sheet): AnalyteColumns[] {
  const groups: AnalyteColumns[] = [];
  for (const column of sheet.columns) {
    const { meaning } = column;
    if (typeof meaning !== 'object' || !('analyte' in meaning)) continue;
    const { analyte, holds = 'value' } = meaning;
    let group = groups.findLast((other) => foldText(other.analyte) === foldText(analyte) && !other.columns.has(holds));
    if (!group) {
      group = { analyte, columns: new Map() };
      groups.push(group);
    }
    group.columns.set(holds, column);
    if (holds === 'limit') group.limitUnit = meaning.unit ?? column.unit;
    else if (holds === 'value') group.unit = meaning.unit ?? column.unit;
    if (meaning.limit !== undefined) group.limit = `${meaning.limit}`;
  }
  return groups;
}
