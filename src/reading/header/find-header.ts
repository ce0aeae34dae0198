import { type Cell, columnLetter, type Table, textOf } from '../../formats/tables/table.ts';
import { headerKey } from '../../text/names.ts';
import { cleanText, saysNothing } from '../clean-text.ts';
import { isUnit, splitHeader } from './header-unit.ts';

export interface Heading {
  /** Unique within the table. */
  name: string;
  /** From a row of units, or from a group heading above. */
  unit?: string;
  isUnnamed?: boolean;
}

export interface Header {
  /** The index of the row that names the columns. */
  row: number;
  firstDataRow: number;
  headings: Heading[];
}

const ROWS_SEARCHED = 100;
const LONGEST_NAME = 200;

const textsOf = (row: readonly Cell[] = []) => row.map((cell) => cleanText(textOf(cell).slice(0, LONGEST_NAME)));
const countFilled = (texts: string[]) => texts.filter(Boolean).length;

/** Finds the header below any titles, and joins to it a row of group names above and a row of units below. */
export function findHeader(table: Table, isKnown: (header: string) => boolean): Header | null {
  const row = likeliestRow(table, isKnown);
  if (row === null) return null;
  const own = textsOf(table.rows.at(row));
  const below = textsOf(table.rows.at(row + 1));
  const above = textsOf(table.rows.at(row - 1));

  const hasSubheadings = isSubheadingRow(below, own, isKnown);
  const headings = hasSubheadings ? joinRows(own, below) : joinRows(countFilled(above) > 1 ? above : [], own);
  let firstDataRow = row + (hasSubheadings ? 2 : 1);

  const units = unitsIn(textsOf(table.rows.at(firstDataRow)), headings);
  if (units) {
    for (const [column, heading] of headings.entries()) heading.unit = units[column] ?? heading.unit;
    firstDataRow++;
  }
  // In delimited text a cell beyond the header is a fault of its row; in a workbook it is a note in the margin.
  const width = table.delimiter ? 0 : table.rows.slice().reduce((widest, cells) => Math.max(widest, cells.length), 0);
  while (headings.length < width) headings.push({ name: '' });
  return { row, firstDataRow, headings: withUniqueNames(headings) };
}

/** A header names things, so it holds no date, and no amount with its unit. */
export function isRecordRow(cells: readonly Cell[]): boolean {
  return textsOf(cells).some((text) =>
    /^\d{1,4}[-/.年]\d\d?[-/.月]\d|^\d\d?[ -][A-Z][a-z]{2,8}[ -]\d{4}$|^[<>≤≥]?\d+[.,]\d+ ?(?:\S+\/\S+)?$|^[<>≤≥]?\d+ ?\S*g\/k?g$/.test(
      text,
    ),
  );
}

/**
 * The first row of known names that has records right below it, so that no table is taken for a title. Failing that,
 * the row with the most known names; where none has two, the first that is about as wide as the table.
 */
function likeliestRow(table: Table, isKnown: (header: string) => boolean): number | null {
  const candidates: { row: number; known: number; filled: number; hasNumbers: boolean }[] = [];
  for (let row = 0; row < table.rows.length && candidates.length < ROWS_SEARCHED; row++) {
    const texts = textsOf(table.rows.at(row));
    const filled = countFilled(texts);
    if (filled === 0) continue;
    candidates.push({
      row,
      filled,
      known: [...new Set(texts)].filter(isKnown).length,
      hasNumbers: texts.some((text) => /^\d/.test(text)),
    });
  }
  const mostKnown = Math.max(2, ...candidates.map(({ known }) => known));
  const widest = Math.max(...candidates.map(({ filled }) => filled));
  const best =
    candidates.find(
      ({ known, hasNumbers }, at) =>
        known > 2 && !hasNumbers && candidates[at + 1]?.hasNumbers && candidates[at + 1]!.known < 2,
    ) ??
    candidates.find(({ known }) => known === mostKnown) ??
    candidates.find(({ filled }) => filled > widest * 0.6);
  return best?.row ?? null;
}

/** Names under a group heading: words that stand below the header's gaps, and leave its first known column alone. */
function isSubheadingRow(below: string[], header: string[], isKnown: (header: string) => boolean): boolean {
  const anchor = header.findIndex(isKnown);
  if (below[anchor] && below[anchor] !== header[anchor]) return false;
  const names = below.filter((text, column) => text !== '' && text !== header[column]);
  return (
    names.length > 1 &&
    below.some((text, column) => text !== '' && !header[column]) &&
    names.every((text) => !/^[<>≤≥]?\s*\d/.test(text) && !isUnit(text))
  );
}

function joinRows(upper: string[], lower: string[]): Heading[] {
  let group = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    group = upper[column] || group;
    const name = lower[column];
    if (!name || name === group) return { name: upper[column] ?? '' };
    const split = splitHeader(group);
    const unit = split && isUnit(split.note) ? split.note : undefined;
    const isRepeated = lower.indexOf(name) !== lower.lastIndexOf(name);
    return { name: isRepeated ? `${unit ? split!.name : group} ${name}`.trim() : name, unit };
  });
}

function unitsIn(texts: string[], headings: Heading[]): (string | undefined)[] | null {
  const own = texts.map((text, column) => (text === headings[column]?.name ? '' : text));
  const bare = own.map((text) => text.replace(/^[([（](.*)[)\]）]$/, '$1'));
  const isUnitRow = bare.every(
    (text, column) => saysNothing(text) || isUnit(text) || text !== own[column] || /^(?:units?|单位|單位)$/i.test(text),
  );
  if (!isUnitRow || countFilled(own) === 0) return null;
  return bare.map((text) => (isUnit(text) ? text : undefined));
}

function withUniqueNames(headings: Heading[]): Heading[] {
  const taken = new Set<string>();
  return headings.map((heading, column) => {
    const written = heading.name || `Column ${columnLetter(column)}`;
    let name = written;
    for (let repeat = 2; taken.has(headerKey(name)); repeat++) name = `${written} #${repeat}`;
    taken.add(headerKey(name));
    return { ...heading, name, isUnnamed: heading.name === '' };
  });
}
