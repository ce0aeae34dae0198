import Papa from 'papaparse';
import { MAX_COLUMNS, MAX_LINE_LENGTH, MAX_ROWS, MAX_TEXT_CELLS, tooLarge } from './bounds.ts';
import type { Table } from './table.ts';
import { closeUpQuotes, declaredDelimiter, tidyCell, unclosedQuote } from './text-cells.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const EMPTY_ROW: readonly string[] = [];

export function readDelimited(source: string): Table {
  checkLines(source);
  let text = source.includes('\r') ? source.replace(/\r\n?/g, '\n') : source;
  const secondLine = text.indexOf('\n') + 1;
  const declared = declaredDelimiter(text.slice(0, Math.max(0, secondLine - 1)));
  if (declared) text = text.slice(secondLine);
  const delimiter = declared ?? chooseDelimiter(text);
  checkCells(text, delimiter);

  const rows: (readonly string[])[] = [];
  let above = EMPTY_ROW;
  Papa.parse<string[]>(closeUpQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines before any bound can be checked.
    fastMode: false,
    step({ data, errors }) {
      const row = rows.length + 1;
      if (errors.length > 0 || data.some((cell) => holdsRows(cell, data.length, delimiter))) throw unclosedQuote(row);
      if (row > MAX_ROWS + 1) throw tooLarge('The file', MAX_ROWS, 'rows');
      above = tidyRow(data, above, row);
      rows.push(above);
    },
  });
  return { rows, delimiter };
}

/** Papa Parse builds a whole row before it shows it. Cells may hold line breaks, so there is room for those. */
function checkLines(text: string): void {
  const lineEnd = /\r\n?|\n|$/g;
  for (let row = 1, start = 0; start < text.length; row++, start = lineEnd.lastIndex) {
    lineEnd.test(text);
    if (lineEnd.lastIndex - start > MAX_LINE_LENGTH) throw tooLarge('A line', MAX_LINE_LENGTH, 'characters', { row });
    if (row > 2 * MAX_ROWS) throw tooLarge('The file', MAX_ROWS, 'rows');
  }
}

function checkCells(text: string, delimiter: string): void {
  if (text.length <= MAX_TEXT_CELLS) return;
  const code = delimiter.charCodeAt(0);
  for (let at = 0, cells = 0; at < text.length; at++) {
    if (text.charCodeAt(at) === code && ++cells > MAX_TEXT_CELLS) throw tooLarge('The file', MAX_TEXT_CELLS, 'cells');
  }
}

/** Two stray quotation marks, such as dittos, make one cell of the records between them, dates and all. */
function holdsRows(cell: string, width: number, delimiter: string): boolean {
  if (width < 4 || !cell.includes('\n')) return false;
  const breaks = cell.split('\n').length - 1;
  return cell.split(delimiter).length - 1 === breaks * (width - 1) && /\d[-/.年]\d\d?[-/.月]\d/.test(cell);
}

function tidyRow(cells: string[], above: readonly string[], row: number): readonly string[] {
  let filledWidth = 0;
  for (let column = 0; column < cells.length; column++) {
    const cell = cells[column]!;
    if (cell === '') continue;
    const text = tidyCell(cell, row, column);
    // The rows of a sample repeat most of their cells; sharing the strings halves the memory.
    cells[column] = text === above[column] ? above[column]! : text;
    if (text !== '') filledWidth = column + 1;
  }
  if (filledWidth > MAX_COLUMNS) throw tooLarge('A row', MAX_COLUMNS, 'columns', { row });
  return filledWidth === 0 ? EMPTY_ROW : cells.slice(0, MAX_COLUMNS);
}

/**
 * The delimiter that splits the most rows, and splits them most evenly. Papa Parse's own guess averages over all rows,
 * which a title or decimal commas throw off.
 */
function chooseDelimiter(text: string): string {
  const opening = text.slice(0, 100_000);
  const scored = DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(closeUpQuotes(opening, delimiter), {
      delimiter,
      newline: '\n',
      preview: 200,
    });
    // Under the wrong delimiter, quotes seem to stand in the middle of cells, and rows after them mean nothing.
    const soundRows = data.slice(0, errors.length > 0 ? (errors[0]!.row ?? 0) : undefined);
    const widths = soundRows.map((row) => row.length).filter((width) => width > 1);
    const evenRows = (width: number) => widths.filter((other) => other === width).length;
    const usual = Math.max(0, ...widths.map((width) => evenRows(width) + width / (width + 1)));
    return { delimiter, score: widths.length + usual };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).delimiter;
}
