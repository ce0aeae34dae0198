import { tooLarge } from '../../formats/tables/bounds.ts';
import { FileError } from '../../formats/tables/file-error.ts';
import { type Message, say } from '../../messages/index.ts';
import { baseName, comparable, withoutExtension } from './filenames.ts';
import type { Named } from './ids.ts';
import { MAX_TARGETS } from './limits.ts';
import { type Columns, listed, type Targets, titleOf } from './reading.ts';

const SEVERAL = -1;

/** The cells of a column for all `spectra` of the upload, blank until a table fills them. */
export function columnOf(columns: Columns, name: string, spectra: number): (string | null)[] {
  if (!columns.has(name)) columns.set(name, new Array(spectra).fill(null));
  if (columns.size > MAX_TARGETS) throw tooLarge('The upload', MAX_TARGETS, 'columns that are not bands');
  return columns.get(name)!;
}

/** Adds a table's columns to the spectra that it names, and tells which those are. */
export function joinTargets(table: Targets, named: Named[], columns: Columns, warnings: Message[]): number[] {
  const rows = matchRows(table.ids, named);
  const matched = rows.flatMap((row, at) => (row === undefined ? [] : at));
  if (matched.length === 0) {
    const [ids, spectra] = [table.ids.slice(0, 3), named.slice(0, 3).map(({ spectrum }) => spectrum.id)];
    if (table.sheet === undefined) throw new FileError('unmatched-targets', say('targets-unmatched', { ids, spectra }));
    warnings.push(say('sheet-unmatched', { sheet: table.sheet, file: titleOf(table.file) }));
    return [];
  }
  for (const [name, cells] of table.columns) {
    const column = columnOf(columns, name, named.length);
    for (const at of matched) {
      const [known, cell] = [column[at], cells[rows[at]!]];
      if (known && cell && known !== cell) {
        throw new FileError(
          'conflicting-targets',
          say('targets-conflict', { name, id: named[at]!.spectrum.id, cell, known }),
        );
      }
      column[at] = known ?? cell ?? null;
    }
  }
  const used = new Set(rows);
  const spare = table.ids.filter((_, row) => !used.has(row));
  if (spare.length > 0) warnings.push(say('rows-unmatched', { file: titleOf(table.file), ids: listed(spare) }));
  return matched;
}

/** Each spectrum's row: by its id or its file's name as they are, and failing that without folder, extension or case. */
function matchRows(ids: string[], named: Named[]): (number | undefined)[] {
  const bare = (name: string) => withoutExtension(baseName(comparable(name)));
  const indexBy = (keyOf: (id: string) => string) => {
    const index = new Map<string, number>();
    for (const [row, id] of ids.entries()) index.set(keyOf(id), index.has(keyOf(id)) ? SEVERAL : row);
    return index;
  };
  const [exact, caseless, loose] = [indexBy(String), indexBy(comparable), indexBy(bare)];

  return named.map(({ spectrum: { id }, filename }) => {
    let row = exact.get(id) ?? caseless.get(comparable(id));
    if (filename !== undefined) {
      const path = comparable(filename);
      // OPUS files `a.0` and `a.1` are both measurements of `a`.
      const names = [path, withoutExtension(path), baseName(path), bare(path), bare(path).replace(/\.\d+$/, '')];
      row ??= names.map((name) => caseless.get(name)).find((found) => found !== undefined) ?? loose.get(bare(path));
    }
    if (row === SEVERAL) throw new FileError('duplicate-id', say('rows-in-doubt', { id }));
    return row;
  });
}
