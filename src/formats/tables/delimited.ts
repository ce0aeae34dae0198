import Papa from 'papaparse';
import type { CodedRows } from './coded-rows.ts';
import { RowScanner } from './row-scanner.ts';
import type { Table } from './table.ts';
import { closeUpQuotes, declaredDelimiter } from './text-cells.ts';

const DELIMITERS = [',', ';', '\t', '|'];

/** `chunks` is the whole text in UTF-8, and `opening` its first hundred rows or so. */
export function readDelimited(opening: string, chunks: Iterable<Uint8Array>): Table & { rows: CodedRows } {
  const [firstLine = '', name = ''] = /^([^\r\n]*)(?:\r\n?|\n)/.exec(opening) ?? [];
  const declared = declaredDelimiter(name);
  const delimiter = declared ?? chooseDelimiter(opening.replace(/\r\n?/g, '\n'));
  const scanner = new RowScanner(delimiter);
  let skipped = declared ? firstLine.length : 0;
  for (const chunk of chunks) {
    scanner.add(chunk.subarray(skipped));
    skipped = 0;
  }
  return { rows: scanner.finish(), delimiter };
}

/**
 * The delimiter that splits the most rows, and splits them most evenly. Papa Parse's own guess averages over all rows,
 * which a title or decimal commas throw off.
 */
function chooseDelimiter(opening: string): string {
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
