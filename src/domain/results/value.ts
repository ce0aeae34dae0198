import { isPlaceholder } from '../../text/fold.ts';
import type { DecimalMark } from '../../text/numbers.ts';
import { type Amount, LONGEST_CELL, readAmount, sharedUnit, type Unreadable, unreadable } from './amount.ts';
import { type Basis, splitBasis } from './basis.ts';
import { plainCell, withoutValueMarks } from './footnotes.ts';
import {
  ABOVE,
  AND_ABOVE,
  AND_BELOW,
  AT_LEAST,
  AT_MOST,
  BELOW,
  DETECTED,
  NOT_DETECTED,
  NOT_QUANTIFIED,
  OR_LESS,
  OR_MORE,
  REPORTING_LIMIT,
  without,
} from './phrases.ts';
import { LARGEST_PLAN } from './plan.ts';
import type { Figure } from './quantity.ts';
import { readRemarks } from './remarks.ts';
import { PLUS_MINUS, readUncertainty } from './uncertainty.ts';

/** What the laboratory found in one sample unit. */
export type Measurement =
  | { kind: 'measured' | 'above' | 'at-least'; figure: Figure }
  // A trace was detected, but is below the limit of quantification.
  | { kind: 'absent' | 'trace'; reportingLimit: Amount | null }
  | { kind: 'present' };

export interface Value {
  kind: 'value';
  /** One measurement, or one for each unit of a sampling plan. */
  measurements: readonly Measurement[];
  unit: string;
  uncertainty: Amount | null;
  basis?: Basis;
}

const PLAIN_NUMBER = /^\d{1,12}(?:\.\d{1,12})?$/;
const USUAL_PLAN_SIZE = 5;
const LONGEST_PLAN_VALUE = LARGEST_PLAN * 30;

interface Separator {
  pattern: RegExp;
  /** A shorter list might be a mistyped number, a fraction or a date, unless a plan asks for that many counts. */
  fewestParts: number;
}

/** The surest first: a comma may also be part of a number, and a slash or a space part of a unit. */
const SEPARATORS: readonly Separator[] = [
  { pattern: /[;、|]/, fewestParts: 2 },
  { pattern: /, /, fewestParts: 3 },
  { pattern: /,/, fewestParts: 4 },
  { pattern: /(?<=[\d出性]|n\.?d\.?) ?\//i, fewestParts: 5 },
  { pattern: / (?=[<>\d未]|nd)/i, fewestParts: 5 },
];

const single = (measurement: Measurement, unit: string, uncertainty: Amount | null = null): Value => ({
  kind: 'value',
  measurements: [measurement],
  unit,
  uncertainty,
});

function readNonDetect(remarksText: string, mark?: DecimalMark): Value | Unreadable {
  const remarks = readRemarks(remarksText, mark);
  if (remarks.kind === 'unreadable') return remarks;
  return single({ kind: 'absent', reportingLimit: remarks.reportingLimit }, remarks.unit);
}

/** What follows `<`: a figure, or the name of a reporting limit. */
function readBelow(text: string, mark?: DecimalMark): Value | Unreadable {
  if (REPORTING_LIMIT.test(text.replace(/^the /i, ''))) return readNonDetect(text, mark);
  const [, figure = text, note = ''] = /^([^(]*)\(([^()]*)\)$/.exec(text) ?? [];
  const onlyRepeats = without(REPORTING_LIMIT, note) === '' || without(NOT_DETECTED, note) === '';
  const amount = readAmount(onlyRepeats ? figure : text, mark);
  if (amount.kind === 'unreadable') return amount;
  if (amount.size < 0) return unreadable();
  return single({ kind: 'absent', reportingLimit: { ...amount, unit: '' } }, amount.unit.replace(REPORTING_LIMIT, ''));
}

const afterBelow = (text: string) =>
  without(AT_MOST, text) ?? without(BELOW, text) ?? without(OR_LESS, text) ?? without(AND_BELOW, text);

/** What follows the words that say that something was detected: `Detected`, `>LOD`, or the `>0.1` of `>0.1, <0.3`. */
function afterDetection(text: string): string | null {
  const above = without(AT_LEAST, text) ?? without(ABOVE, text);
  if (above === null) return /^\+\d/.test(text) ? null : without(DETECTED, text);
  return without(REPORTING_LIMIT, above) ?? /^[\d.,]*\d(?=(?:,| and| but)? ?<)(.*)$/.exec(above)?.[1] ?? null;
}

const LINKING_WORDS = /^(?:\([\d.,]+\))?[ ,;:/]*(?:(?:but|and|at|aber|mais|pero) |但是?|且)?/i;
/** `LOD<x<LOQ`, `between LOD and LOQ` and `LOD-LOQ`. */
const BETWEEN_LIMITS =
  /^(?:between )?(?:LO?D|[\d.,]+(?= ?[<≤] ?\p{L}))(?: ?[<≤] ?(?:\p{L}+ ?[<≤] ?)?| ?[-~] ?| and )(?=LO?Q|(?<=[<≤] ?)\d)/iu;
/** `<LOQ (detected)` and `<LOQ, >LOD`. */
const DETECTION_LAST = /^(.+?)(?: ?\(([^()]*)\)|[ ,]+(?:but )?([^ ,\d]+|> ?\p{L}+))$/u;

/** Reads a detection below the limit of quantification, in either order of its two halves. Null for any other text. */
function readTrace(text: string, mark?: DecimalMark): Value | null {
  const [, first = '', bracketed, last = bracketed] = DETECTION_LAST.exec(text) ?? [];
  const after = last !== undefined && afterDetection(last) === '' ? first : afterDetection(text);
  const clause = after?.replace(/^ ?\((?![^(]*\).)(.*)\)$/, '$1').replace(LINKING_WORDS, '');
  if (without(NOT_QUANTIFIED, clause ?? text) === '') return single({ kind: 'trace', reportingLimit: null }, '');

  const limit = without(BETWEEN_LIMITS, text) ?? (clause ? afterBelow(clause) : null);
  const below = limit === null ? null : readBelow(limit, mark);
  if (below?.kind !== 'value') return null;
  const [measurement] = below.measurements;
  return measurement?.kind === 'absent' ? single({ ...measurement, kind: 'trace' }, below.unit) : null;
}

function readFigure(kind: 'measured' | 'above' | 'at-least', text: string, mark?: DecimalMark): Value | Unreadable {
  const amount = readAmount(text, mark);
  return amount.kind === 'unreadable' ? amount : single({ kind, figure: amount }, amount.unit);
}

/** What follows 检出 or `Detected`: the amount, or remarks. */
function readDetection(text: string, mark?: DecimalMark): Value | Unreadable {
  const amount = readAmount(text.replace(/^[:,] ?/, '').replace(/^\((.*)\)$/, '$1'), mark);
  // In `Positive (25 g)` the figure is the portion.
  if (amount.kind === 'amount' && amount.size > 0 && !/^(?:g|ml)$/i.test(amount.unit)) {
    return single({ kind: 'measured', figure: amount }, amount.unit);
  }
  const remarks = readRemarks(text, mark);
  return remarks.kind === 'unreadable' ? remarks : single({ kind: 'present' }, remarks.unit);
}

/** `0.6±0.2 mg/kg`, `(0.6±0.2) mg/kg` or `0.6 mg/kg ± 30%`. */
function readWithUncertainty(text: string, mark?: DecimalMark): Value | Unreadable {
  const [left = '', right = '', ...more] = text.replace(/^\(([^()]*)\)/, '$1').split(PLUS_MINUS);
  const amount = readAmount(left, mark);
  const uncertainty = readUncertainty(right, mark);
  if (amount.kind === 'unreadable') return amount;
  if (uncertainty.kind === 'unreadable' || more.length > 0) return unreadable();
  const measurement: Measurement = { kind: 'measured', figure: amount };
  if (amount.unit !== '' && amount.unit !== uncertainty.unit) return single(measurement, amount.unit, uncertainty);
  return single(measurement, uncertainty.unit, { ...uncertainty, unit: '' });
}

function readOne(text: string, mark?: DecimalMark): Value | Unreadable {
  if (text.length > LONGEST_CELL) return unreadable();
  const absent = without(NOT_DETECTED, text);
  // In `ND, 0.8` the figure may be a second result rather than a reporting limit.
  if (absent !== null) return /^[,;、] ?[.\d]/.test(absent) ? unreadable() : readNonDetect(absent, mark);
  if (without(REPORTING_LIMIT, text) === '') return readNonDetect('', mark);
  const trace = readTrace(text, mark);
  if (trace) return trace;
  const below = afterBelow(text);
  if (below !== null) return readBelow(below, mark);
  const detected = afterDetection(text);
  if (detected === '') return single({ kind: 'present' }, '');
  const atLeast = without(AT_LEAST, text) ?? without(OR_MORE, text);
  if (atLeast !== null) return readFigure('at-least', atLeast, mark);
  const above = without(ABOVE, text) ?? without(AND_ABOVE, text);
  if (above !== null) return readFigure('above', above, mark);
  if (detected !== null) return readDetection(detected, mark);
  if (PLUS_MINUS.test(text)) return readWithUncertainty(text, mark);
  return readFigure('measured', text.replace(/^= ?/, ''), mark);
}

/** Null where no separator cuts the text into a fitting number of parts. */
function readList(
  text: string,
  mark: DecimalMark | undefined,
  fits: (count: number, separator: Separator) => boolean,
): Value | Unreadable | null {
  for (const separator of SEPARATORS) {
    const parts = text.replace(/[;,、]$/, '').split(separator.pattern);
    if (!fits(parts.length, separator)) continue;
    const values = parts.map((part) => readOne(part.trim().replace(/^n\d{1,2} ?[=:] ?/i, ''), mark));
    const named = values.find((value) => value.kind === 'unreadable' && value.cause !== 'unknown-form');
    if (named) return named;
    if (!values.every((value) => value.kind === 'value')) continue;
    const unit = sharedUnit(values);
    if (unit === null) continue;
    return { kind: 'value', measurements: values.flatMap((value) => value.measurements), unit, uncertainty: null };
  }
  return null;
}

/** The commonest value by far, and quicker to read again than to look up. */
export function readBareNumber(text: string, mark?: DecimalMark): Value | null {
  if (mark === ',' || !PLAIN_NUMBER.test(text)) return null;
  return single({ kind: 'measured', figure: { size: Number(text), decimal: text } }, '');
}

function readMeasurements(text: string, mark: DecimalMark | undefined, planSize?: number): Value | Unreadable {
  // Under a plan, semicolons always separate its units, however many are listed.
  const isPlanList = (count: number, separator: Separator) =>
    count > 1 && (count === (planSize ?? USUAL_PLAN_SIZE) || (planSize !== undefined && separator === SEPARATORS[0]));
  // Counts are whole, so the comma in `1,200; 1,300; …` groups thousands unless the column says otherwise.
  const counts = readList(text, mark ?? '.', isPlanList);
  if (counts) return counts;
  const one = readOne(text, mark);
  if (one.kind === 'value') return one;
  return readList(text, mark, (count, separator) => count >= separator.fewestParts) ?? one;
}

/** Reads a value cell; null is an empty one. Under a plan of `planSize` units, `100,200,300` is three counts. */
export function readValue(text: string, mark?: DecimalMark, planSize?: number): Value | Unreadable | null {
  if (isPlaceholder(text)) return null;
  const plain = plainCell(text);
  // A plan's units may each be written out in words.
  if (plain.length > (planSize === undefined ? LONGEST_CELL : LONGEST_PLAN_VALUE)) return unreadable();
  const { text: figures, basis } = splitBasis(plain);
  const value = readMeasurements(withoutValueMarks(figures), mark, planSize);
  return basis && value.kind === 'value' ? { ...value, basis } : value;
}
