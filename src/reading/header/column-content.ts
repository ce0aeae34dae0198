import { type Table, textOf } from '../../formats/tables/table.ts';
import { saysNothing } from '../clean-text.ts';

const CELLS_EXAMINED = 300;
const MOST_WORDS = 30;

/** Some of a column's filled cells, from all over the table, to judge by what it holds. */
export function cellsToExamine(table: Table, firstDataRow: number, column: number): string[] {
  const { rows } = table;
  const stride = Math.ceil((rows.length - firstDataRow) / CELLS_EXAMINED);
  const cells: string[] = [];
  for (let start = firstDataRow; start < rows.length; start += stride) {
    for (let row = start; row < start + stride && row < rows.length; row++) {
      const text = textOf(rows.cell(row, column));
      if (saysNothing(text)) continue;
      cells.push(text);
      break;
    }
  }
  return cells;
}

/** The different texts in a column, or none if there are many. One word in a million rows can change a verdict. */
export function wordsIn({ rows }: Table, firstDataRow: number, column: number): string[] {
  const texts = rows.cellsIn(column, firstDataRow, MOST_WORDS).map(textOf);
  if (texts.length > MOST_WORDS) return [];
  // A header that is repeated further down is none of the column's words.
  return texts.filter((text) => !saysNothing(text) && text !== textOf(rows.at(firstDataRow - 1)[column]));
}

/** Whether at least this share of the cells pass the test. False of none. */
export function mostly(cells: readonly string[], test: (text: string) => unknown, share = 0.8): boolean {
  return cells.length > 0 && cells.filter((text) => test(text)).length >= cells.length * share;
}

export const NON_DETECT = /^(?:[<＜]\s*(?:\d|lo[dq])|n\.?d\.?$|not detected|未检出|未檢出)/i;

export function isMeasurement(text: string): boolean {
  return (
    /^[>≤≥≦≧]?=?\s*\d[\d.,\s]*(?:e[+-]?\d+)?\s*(?:%|pp[mbt]|[a-zµμ]+\/\w+|\*)?$/i.test(text.slice(0, 60)) ||
    NON_DETECT.test(text)
  );
}

/** What says whether a limit is a maximum or a minimum, where it has a column of its own. */
export function isLimitSign(text: string): boolean {
  return /^(?:[<>＜＞]=?|[≤≥=]|(?:max|min)(?:\.|imum)?)$/i.test(text);
}

/** The outcome of a test that gives no figure. */
export function isDetection(text: string): boolean {
  return /^(?:(?:not )?detected|n\.?d\.?|present|absent|positive|negative|未?[检檢]出|[阴陰阳陽]性)(?: in |\/|$)/i.test(
    text,
  );
}

/** A word or a few, as against a figure, a sentence or a link. */
export function isName(text: string): boolean {
  return (
    text.length <= 100 &&
    /\p{L}/u.test(text) &&
    !isMeasurement(text) &&
    !/:\/\/|^www\.|\.(?:jpe?g|png|pdf)$/i.test(text)
  );
}

/** These may be verdicts, or may only say whether the sample arrived in good order. */
export function saysOnlyReceived(text: string): boolean {
  return /^(?:ok|accepted|rejected|pending)$/i.test(text);
}
