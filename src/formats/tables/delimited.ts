import Papa from 'papaparse';
import { MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS, tooLarge } from './bounds.ts';
import { FileError } from './file-error.ts';
import { unguardFormula } from './formula-guard.ts';
import { columnLetter, type Table } from './table.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const EMPTY_ROW: readonly string[] = [];

export function readDelimited(source: string): Table {
  let text = source.includes('\r') ? source.replace(/\r\n?/g, '\n') : source;
  // Excel obeys this line and doesn't show it, so it takes no row number.
  const declared = /^"?sep=([,;\t|])"?[,;\t]*\n/i.exec(text);
  if (declared) text = text.slice(declared[0].length);
  const delimiter = declared?.[1] ?? chooseDelimiter(text);

  const rows: (readonly string[])[] = [];
  let above = EMPTY_ROW;
  Papa.parse<string[]>(closeUpQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines before any bound can be checked.
    fastMode: false,
    step({ data, errors }) {
      const row = rows.length + 1;
      if (errors.length > 0 || data.some((cell) => holdsRows(cell, data.length, delimiter))) {
        const message = 'A quoted cell in this row is not closed. Close it, and double any quotation mark inside it.';
        throw new FileError('unclosed-quote', message, { row });
      }
      if (row > MAX_ROWS + 1) throw tooLarge('The file', MAX_ROWS, 'rows');
      above = tidyRow(data, above, row);
      rows.push(above);
    },
  });
  return { rows, delimiter };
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
    if (cell.length > MAX_CELL_LENGTH) {
      throw tooLarge('A cell', MAX_CELL_LENGTH, 'characters', { row, column: columnLetter(column) });
    }
    const text = unguardFormula(cell.trim());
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

/** In `a, "b, c"` the space hides the opening quote from a strict parser. */
function closeUpQuotes(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} "`)) return text;
  const quotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*){0,5000}") *(?=[${delimiter}]|$)`, 'gm');
  return text.replace(quotedCell, '$1$2');
}
