import { plainForms } from './fold.ts';

export type DecimalMark = '.' | ',';

/** A number in JavaScript's own notation, every written digit kept; or why the digits aren't one. */
export type Numeral = { decimal: string } | { problem: 'ambiguous' | 'malformed' };

const ONE_GROUP = /^[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED_BY_COMMA = /^(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/;
const GROUPED_BY_POINT = /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d*)?$/;
const GROUPED_BY_SPACE = /^[1-9]\d{0,2}(?:[ ']\d{3})+(?:[.,]\d*)?$/;

/** What unsigned digits and their separators say about the decimal mark. */
function markOf(digits: string): DecimalMark | 'ambiguous' | null {
  if (ONE_GROUP.test(digits)) return 'ambiguous';
  if (/^\d*\.\d+$/.test(digits) || GROUPED_BY_COMMA.test(digits)) return '.';
  if (/^\d*,\d+$/.test(digits) || GROUPED_BY_POINT.test(digits)) return ',';
  return null;
}

/** Reads unsigned digits with their decimal mark and thousands separators. */
function readDigits(written: string, decimalMark?: DecimalMark): Numeral {
  if (/^\d+$/.test(written)) return { decimal: written };
  const spaced = GROUPED_BY_SPACE.test(written);
  const digits = spaced ? written.replace(/[ ']/g, '') : written;
  if (/^\d+\.?$/.test(digits)) return { decimal: digits.replace('.', '') };

  const own = markOf(digits);
  if (own === null) return { problem: 'malformed' };
  if (own === 'ambiguous' && !decimalMark && digits.includes(',')) return { problem: 'ambiguous' };
  // Only ambiguous digits follow the column's mark: `0.5` is a half in any column.
  const mark = own === 'ambiguous' ? (decimalMark ?? '.') : own;
  const decimal = mark === '.' ? digits.replaceAll(',', '') : digits.replaceAll('.', '').replace(',', '.');
  return { decimal: decimal.startsWith('.') ? `0${decimal}` : decimal };
}

const DIGITS = String.raw`[.,]?\d(?:\d|[.,]\d|[ ']\d{3}(?!\d))*\.?`;
const POWER = String.raw`10 ?(?:\^|\*\*) ?(?:\(([+-]?\d+)\)|([+-]?\d+))`;
const LEADING_NUMBER = new RegExp(
  String.raw`^(?:${POWER}|(${DIGITS})(?: ?e([+-]?\d+)| ?[×x*·⋅✕✖] ?(?:${POWER}|10e([+-]?\d+)|(10)(?![\d.,^-])))?)`,
  'i',
);

/** Reads the unsigned number that starts a text in plain forms: `0.25`, `1 200`, `2.4E+05`, `1.4×10^4`, `10^3`. */
export function readLeadingNumber(text: string, decimalMark?: DecimalMark): { numeral: Numeral; rest: string } | null {
  const match = LEADING_NUMBER.exec(text);
  if (!match) return null;
  const [whole, bracketedPower, power, digits = '1', e, bracketedTimes, times, timesE, timesTen] = match;
  // `1.6×10` is 16, but `0x10` is no measurement.
  if (timesTen && digits === '0') return null;
  const exponent = bracketedPower ?? power ?? e ?? bracketedTimes ?? times ?? timesE ?? (timesTen && '1');
  const rest = text.slice(whole.length).trimStart();
  if (exponent === undefined) return { numeral: readDigits(digits, decimalMark), rest };

  // Nobody groups thousands in a mantissa, so its one separator is the decimal mark.
  const mantissa = readDigits(digits, digits.includes(',') ? ',' : '.');
  return { numeral: 'decimal' in mantissa ? { decimal: `${mantissa.decimal}e${exponent}` } : mantissa, rest };
}

/** Reads a cell that is only a number. */
export function readPlainNumber(text: string, decimalMark?: DecimalMark): number | null {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const plain = plainForms(text);
  const read = readLeadingNumber(plain.replace(/^[+-] ?/, ''), decimalMark);
  if (read?.rest !== '' || !('decimal' in read.numeral)) return null;
  const size = Number(read.numeral.decimal);
  if (!Number.isFinite(size)) return null;
  return plain.startsWith('-') ? 0 - size : size;
}

/** What one value, limit or number cell shows about the decimal mark of its column. */
export function decimalMarkEvidence(text: string): DecimalMark | 'ambiguous' | null {
  if (!/[.,．，]/.test(text)) return null;
  const plain = plainForms(text);
  const commasSeparate = /\b[ncm] ?=/i.test(plain) || plain.split(',').length > 4;
  const runs = plain.match(commasSeparate ? /\d+(?:\.\d+)*/g : /(?:(?<![\p{L}\d)])\.)?\d+(?:[.,]\d+)*/gu) ?? [];
  const marks = new Set(runs.map(markOf));
  if (marks.has('.') && marks.has(',')) return null;
  if (marks.has('.')) return '.';
  if (marks.has(',')) return ',';
  return marks.has('ambiguous') ? 'ambiguous' : null;
}

/** Rewrites each `1,234` or `1.234` in a text so that it reads one way, whatever stands beside it. */
export function spellOut(text: string, decimalMark: DecimalMark): string {
  return text.replace(/(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?![.,]?\d)/g, (number, whole, mark, rest) =>
    mark === decimalMark ? `${number}0` : whole + rest,
  );
}

/** Turns the points between digits into commas, and the commas into points. */
export function swapMarks(text: string): string {
  return text.replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === '.' ? ',' : '.'));
}

const AS_SHOWN = /^-?(?=\.?\d)(?:\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?$/;

/** Reads a number as the console writes it, such as `1,000.5`. Anything else is null: `1,5` is not guessed at. */
export function readShownNumber(text: string): number | null {
  const plain = plainForms(text).replace('。', '.');
  const number = AS_SHOWN.test(plain) ? Number(plain.replaceAll(',', '')) : Number.NaN;
  return Number.isFinite(number) ? number : null;
}
