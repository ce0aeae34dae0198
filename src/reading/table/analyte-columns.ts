import { textOf } from '../../formats/tables/table.ts';
import { foldText } from '../../text/fold.ts';
import { saysNothing } from '../clean-text.ts';
import type { ResultDraft, ResultOrigin } from '../draft.ts';
import type { ResultField } from '../fields.ts';
import type { Column, Sheet } from '../header/plan-columns.ts';
import { placeIn } from './place.ts';

interface AnalyteColumns {
  analyte: string;
  columns: Map<ResultField, Column>;
  unit?: string;
  limitUnit?: string;
  limit?: string;
}

/** One reader for each analyte that has columns of its own. `shared` is what the row's other columns say. */
export function createAnalyteReaders(sheet: Sheet): ((row: number, shared: ResultDraft) => ResultDraft | null)[] {
  return groupByAnalyte(sheet).map(({ analyte, columns, unit, limit, limitUnit }) => {
    const [first] = columns.values();
    const origin: ResultOrigin = {
      placeOf: ({ row }, field) => placeIn(sheet, row, (columns.get(field) ?? columns.get('value') ?? first!).header),
    };
    return (row, shared) => {
      const cell = (field: ResultField) => sheet.table.rows[row]![columns.get(field)?.index ?? -1] || undefined;
      if (saysNothing(textOf(cell('value'))) && saysNothing(textOf(cell('verdict')))) return null;
      const ownLimit = saysNothing(textOf(cell('limit'))) ? undefined : cell('limit');
      return {
        origin,
        row,
        analyte,
        value: cell('value'),
        unit: cell('unit') ?? unit ?? shared.unit,
        lod: cell('lod'),
        limit: ownLimit ?? (limit === undefined ? (shared.analyte ? undefined : shared.limit) : settingCell(limit)),
        limit_unit: ownLimit ? limitUnit : limit === undefined ? shared.limit_unit : undefined,
        uncertainty: cell('uncertainty'),
        verdict: cell('verdict'),
      };
    };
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
