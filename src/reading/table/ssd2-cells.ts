import type { Ssd2Cells } from '../../domain/records.ts';
import { compact } from '../../domain/ssd2/cells.ts';
import { elementNamed } from '../../domain/ssd2/elements.ts';
import { codeOf } from '../../formats/tables/table.ts';
import { cleanText } from '../clean-text.ts';
import type { DraftSource } from '../draft.ts';
import type { Sheet } from '../header/sheet.ts';

/** For a sheet in SSD2's layout: what reads a row's cells, by their elements' names. Ignored columns are not kept. */
export function ssd2Reader({ columns, table }: Sheet): DraftSource['ssd2'] {
  const indexes = new Map<string, number>();
  for (const { header, index, meaning } of columns) {
    const name = cleanText(elementNamed(header));
    if (meaning !== 'ignore') indexes.set(indexes.has(name) ? cleanText(header) : name, index);
  }
  if (!indexes.has('sampId') || !(indexes.has('paramCode') || indexes.has('paramText'))) return undefined;
  return { names: [...indexes.keys()], cellAt: (row, name) => codeOf(table.rows.cell(row, indexes.get(name) ?? -1)) };
}

export interface RowPlace {
  source: DraftSource;
  row: number;
}

/** Gives the cells of a sample's rows. Samples list the same analytes and limits, so they share the lists that are equal. */
export function createSsd2Collector(): (rows: RowPlace[]) => Ssd2Cells {
  const above = new Map<string, { cells: (string | null)[]; kept: Ssd2Cells[string] }>();
  return (rows) => {
    const names = new Set([...new Set(rows.map(({ source }) => source))].flatMap(({ ssd2 }) => ssd2?.names ?? []));
    return Object.fromEntries(
      [...names].map((name) => {
        const cells = rows.map(({ source, row }) => source.ssd2?.cellAt(row, name) ?? null);
        const last = above.get(name);
        if (last?.cells.length !== cells.length || cells.some((cell, at) => cell !== last.cells[at]))
          above.set(name, { cells, kept: compact(cells) });
        return [name, above.get(name)!.kept];
      }),
    );
  };
}
