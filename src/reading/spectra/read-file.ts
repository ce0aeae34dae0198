import { FileError } from '../../formats/tables/file-error.ts';
import { isWorkbook, readWorkbook } from '../../formats/tables/workbook.ts';
import { say } from '../../messages/index.ts';
import { CUBE_DATA } from './envi/index.ts';
import { roleOfField } from './envi/references.ts';
import { isJcamp, readJcamp } from './instruments/jcamp.ts';
import { oceanOpticsTable } from './instruments/ocean-optics.ts';
import { isOpus, readOpus } from './instruments/opus.ts';
import { isSpc, readSpc } from './instruments/spc.ts';
import { MAX_WIDTH } from './limits.ts';
import { type Reading, type Source, type Targets, titleOf, within } from './reading.ts';
import type { SpectralFile } from './spectrum.ts';
import { readByColumn } from './tables/by-column.ts';
import { readByRow } from './tables/by-row.ts';
import { readTargets } from './tables/described.ts';
import { layoutOf } from './tables/layout.ts';
import { type Sheet, workbookSheet } from './tables/sheet.ts';
import { textSheet } from './tables/text-sheet.ts';
import { linesOf, textOfFile, unknownFormat } from './text.ts';

/** Reads any file but a cube's. Content tells the format, since instruments and users name files as they like. */
export function readFile(file: SpectralFile, reading: Reading, isAlone: boolean): (Source | Targets)[] {
  const { sheets, curves, unit } = within(file, () => open(file, reading));
  if (curves) return [{ file, curves }];

  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const found = filled.flatMap((sheet) => {
    const read = () => readSheet(file, sheet, reading, isAlone && filled.length === 1);
    const table = within(file, read, sheet.name);
    if (!table) {
      reading.warnings.push(say('sheet-without-table', { sheet: sheet.name ?? '', file: titleOf(file) }));
      return [];
    }
    if ('curves' in table) for (const curve of table.curves) curve.unit ??= unit;
    else if (filled.length > 1) table.sheet = sheet.name;
    return table;
  });
  if (found.length > 0) return found;
  return within(file, () => {
    throw unknownFormat(say('unknown-spectral-file'));
  });
}

function open(file: SpectralFile, reading: Reading): { sheets: Sheet[]; curves?: Source['curves']; unit?: string } {
  const { bytes, filename = '', field } = file;
  if (bytes.length === 0) throw new FileError('empty-file', say('empty-spectral-file'));
  if (roleOfField(field)) throw new FileError('bad-reference', say('field-needs-cube', { field: field! }));
  if (isOpus(bytes)) return { sheets: [], curves: readOpus(bytes, reading) };
  if (CUBE_DATA.test(filename) && !/\.dat$/i.test(filename)) {
    throw new FileError('missing-file', say('envi-header-missing'));
  }
  // Before SPC, whose version is the K of a workbook's PK.
  if (isWorkbook(bytes) && !/\.spc$/i.test(filename))
    return { sheets: readWorkbook(bytes, MAX_WIDTH).map(workbookSheet) };
  if (isSpc(bytes)) return { sheets: [], curves: readSpc(bytes, reading) };
  if (/\.spc$/i.test(filename) && bytes.includes(0)) throw unknownFormat(say('other-spc'));

  const text = textOfFile(file, reading);
  if (!/\S/.test(text)) throw new FileError('empty-file', say('empty-spectral-file'));
  if (/^\s*(?:%PDF-|<[?!a-z]|\{\s*"|\[\s*[{[])/i.test(text)) throw unknownFormat(say('document-not-spectra'));
  const lines = linesOf(text);
  if (isJcamp(text)) return { sheets: [], curves: readJcamp(lines, reading) };
  const ocean = oceanOpticsTable(lines);
  return { sheets: [textSheet(ocean?.lines ?? lines)], unit: ocean?.unit };
}

function readSheet(file: SpectralFile, sheet: Sheet, reading: Reading, isAlone: boolean): Source | Targets | undefined {
  const layout = layoutOf(sheet, isAlone);
  if (!layout) return undefined;
  if (layout.kind === 'rows') return { file, ...readByRow(sheet, layout.start, reading) };
  if (layout.kind === 'columns') return { file, ...readByColumn(sheet, layout, reading) };
  return isAlone ? undefined : { file, ...readTargets(sheet, layout.start) };
}
