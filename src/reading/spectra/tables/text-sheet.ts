import Papa from 'papaparse';
import { tooLarge } from '../../../formats/tables/bounds.ts';
import { closeUpQuotes, declaredDelimiter, tidyCell, unclosedQuote } from '../../../formats/tables/text-cells.ts';
import { MAX_WIDTH } from '../limits.ts';
import { commonestMark, isNumber } from './numbers.ts';
import type { Sheet } from './sheet.ts';

const SPACES = ' ';
const DELIMITERS = ['\t', ';', '|', ',', SPACES];
const MAX_LINES_IN_ROW = 50;
const SAMPLED_LINES = 40;
const CODE_FENCE = /^```\w*$/;
const FILLED = /[^\s,;|"]/;
/** An id may begin with #, but a row of spectra is longer than a comment and ends in several numbers. */
const isComment = (line: string) =>
  /^(?:#|\/\/|%)(?:\s|#|$)/.test(line) && !/(?:[,;\t ]+[\d.e+-]+){3}$/i.test(line.slice(-90));

export function textSheet(text: string[]): Sheet {
  const declared = declaredDelimiter(text[0] ?? '');
  const lines = declared ? text.slice(1) : text;
  const sample = spread(lines.filter((line) => FILLED.test(line))).map((line) => line.slice(0, 1000));
  const delimiter = declared ?? delimiterBetweenNumbers(sample);
  const records = joinQuoted(lines, delimiter);
  const rows = records.flatMap((record, at) =>
    FILLED.test(record) && !isComment(record) && !CODE_FENCE.test(record) ? at + 1 : [],
  );

  const cells = (row: number) => {
    const found = split(records[row - 1]!, delimiter);
    if (!found) throw unclosedQuote(row);
    if (found.length > MAX_WIDTH) throw tooLarge('A row', MAX_WIDTH, 'columns', { row });
    for (let column = 0; column < found.length; column++) found[column] = tidyCell(found[column]!, row, column);
    return found;
  };
  const some = spread(rows).flatMap((row) => cells(row).slice(-50));
  const hasCommas = delimiter !== ',' && some.some((cell) => cell.includes(',') && isNumber(cell));
  return { rows, cells, mark: commonestMark(some) ?? (hasCommas ? ',' : '.') };
}

/** From all over the file, since a preamble may be long. */
function spread<Item>(items: Item[]): Item[] {
  const step = Math.ceil(items.length / SAMPLED_LINES);
  return items.filter((_, at) => at % step === 0);
}

/** The one that splits the most lines, and leaves the most of them as numbers: decimal commas split lines too. */
function delimiterBetweenNumbers(sample: string[]): string {
  const scoreOf = (line: string, delimiter: string) => {
    const cells = split(line.replaceAll('"', ''), delimiter)!.map((cell) => cell.trim());
    const numbers = cells.filter(isNumber);
    const areWords = delimiter === SPACES && numbers.length < Math.min(cells.length, 3);
    return cells.length < 2 || areWords ? 0 : 1 + numbers.join('').length / line.length;
  };
  const scores = DELIMITERS.map((delimiter) => sample.reduce((sum, line) => sum + scoreOf(line, delimiter), 0));
  return DELIMITERS[scores.indexOf(Math.max(...scores))]!;
}

/** Gives nothing if a quoted cell is left open. */
function split(record: string, delimiter: string): string[] | undefined {
  if (delimiter === SPACES) return record.match(/"[^"]*"|\S+/g)?.map((cell) => cell.replaceAll('"', '')) ?? [];
  if (!record.includes('"')) return record.split(delimiter, MAX_WIDTH + 1);
  const text = closeUpQuotes(record.endsWith(' ') ? record.replace(/" +$/, '"') : record, delimiter);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length > 0 ? undefined : data[0];
}

/** A quoted cell may hold line breaks. */
function joinQuoted(lines: string[], delimiter: string): string[] {
  const records: string[] = [];
  const hasOddQuotes = (line: string) => line.includes('"') && line.split('"').length % 2 === 0;
  for (let at = 0; at < lines.length; at++) {
    let record = lines[at]!;
    if (hasOddQuotes(record) && !split(record, delimiter)) {
      const more = lines.slice(at + 1, at + MAX_LINES_IN_ROW).findIndex(hasOddQuotes) + 1;
      if (more === 0) throw unclosedQuote(records.length + 1);
      record = lines.slice(at, at + more + 1).join('\n');
      at += more;
    }
    records.push(record);
  }
  return records;
}
