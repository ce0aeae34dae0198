import { isPlaceholder } from '../../text/fold.ts';
import type { DecimalMark } from '../../text/numbers.ts';
import { type Amount, LONGEST_CELL, readAmount, sharedUnit, type Unreadable, unreadable } from './amount.ts';
import { type Basis, splitBasis } from './basis.ts';
import { plainCell, withoutLimitMarks } from './footnotes.ts';
import {
  ABOVE,
  AND_ABOVE,
  AND_BELOW,
  AT_LEAST,
  AT_MOST,
  BELOW,
  EXEMPT,
  FORBIDDEN,
  LIMIT_LABEL,
  NO_LIMIT,
  NOT_DETECTED,
  OR_LESS,
  OR_MORE,
  REPORTING_LIMIT,
  without,
} from './phrases.ts';
import { isPlan, type Plan, readPlan } from './plan.ts';
import { Decimal, type Figure } from './quantity.ts';
import { readRemarks } from './remarks.ts';
import { PLUS_MINUS } from './uncertainty.ts';
import { isKnownUnit } from './units.ts';

export interface Bound extends Figure {
  /** `<10` leaves out 10 itself. */
  strict: boolean;
}

export interface Bounds {
  kind: 'bounds';
  lower: Bound | null;
  upper: Bound | null;
  unit: string;
  /** Written like `18±5%`, which is in percentage points only if the value is a percentage. */
  needsPercentValue?: true;
}

export type Limit = (Bounds | Plan | { kind: 'forbidden'; reportingLimit: Amount | null } | { kind: 'exempt' }) & {
  basis?: Basis;
};

const RANGE_SIGN = /(?<![e^(])(?<=.) ?(?:~|--?|\.\.\.?|至|到| to ) ?/gi;
const BOTH_SIDES = /^(.+?)(?:[,;且]| and | )+((?:[<≤≦]|max).+)$/i;

const bound = ({ size, decimal }: Figure, strict = false): Bound => ({ size, decimal, strict });

function between(lower: Bound, upper: Bound, unit: string | null): Bounds | Unreadable {
  if (unit === null) return unreadable();
  if (lower.size <= upper.size) return { kind: 'bounds', lower, upper, unit };
  // Negative ranges are often written from the end nearest zero: the freezing point of milk is -0.500~-0.560.
  return lower.size < 0 ? { kind: 'bounds', lower: upper, upper: lower, unit } : unreadable('reversed');
}

function readOneSide(text: string, mark?: DecimalMark): Bounds | Unreadable {
  const atMost = without(AT_MOST, text) ?? without(OR_LESS, text);
  const atLeast = without(AT_LEAST, text) ?? without(OR_MORE, text);
  const below = atMost === null ? (without(BELOW, text) ?? without(AND_BELOW, text)) : null;
  const above = atLeast === null ? (without(ABOVE, text) ?? without(AND_ABOVE, text)) : null;
  const amount = readAmount((atMost ?? atLeast ?? below ?? above ?? text).replace(/^[:=]/, ''), mark);
  if (amount.kind === 'unreadable') return amount;
  if ((atLeast ?? above) === null)
    return { kind: 'bounds', lower: null, upper: bound(amount, below !== null), unit: amount.unit };
  if ((atMost ?? below) !== null) return unreadable();
  return { kind: 'bounds', lower: bound(amount, above !== null), upper: null, unit: amount.unit };
}

function readBothSides(text: string, mark?: DecimalMark): Bounds | Unreadable | null {
  const [, left, right] = BOTH_SIDES.exec(text) ?? [];
  if (!left || !right) return null;
  const [from, to] = [readOneSide(left, mark), readOneSide(right, mark)];
  if (from.kind === 'unreadable' || to.kind === 'unreadable' || !from.lower || !to.upper) return null;
  return between(from.lower, to.upper, sharedUnit([from, to]));
}

function readRange(text: string, mark?: DecimalMark): Bounds | Unreadable | null {
  for (const sign of text.matchAll(RANGE_SIGN)) {
    // The dash of `0.5 mg kg-1` is an exponent.
    if (/[a-z][ ·⋅.][a-z]{1,2}-1$/i.test(text.slice(0, sign.index + 2)) && sign.index + 2 === text.length) continue;
    const left = text.slice(0, sign.index);
    const from = readAmount(without(NOT_DETECTED, left) === '' ? '0' : left, mark);
    const minus = from.kind === 'amount' && from.size < 0 && sign[0] === '--' ? '-' : '';
    const to = readAmount(minus + text.slice(sign.index + sign[0].length), mark);
    if (from.kind === 'amount' && to.kind === 'amount') return between(bound(from), bound(to), sharedUnit([from, to]));
    const unclear = [from, to].find((end) => end.kind === 'unreadable' && end.cause === 'ambiguous-separator');
    if (unclear) return unreadable('ambiguous-separator');
  }
  return null;
}

/** `18.0±1.0`, `41±1%vol` or `100 mg/kg ± 10%`. */
function readTolerance(text: string, mark?: DecimalMark): Bounds | Unreadable {
  const [left = '', right = '', ...more] = text.split(PLUS_MINUS);
  // Forms that print ≤ before every limit put it before these too.
  const [centre, tolerance] = [readAmount(left.replace(/^≤/, ''), mark), readAmount(right, mark)];
  if (centre.kind === 'unreadable') return centre;
  if (tolerance.kind === 'unreadable') return tolerance;
  if (more.length > 0 || tolerance.size < 0) return unreadable();

  const relative = tolerance.unit === '%' && centre.unit !== '' && !centre.unit.startsWith('%');
  const middle = new Decimal(centre.decimal);
  const half = relative ? middle.abs().times(tolerance.decimal).div(100) : new Decimal(tolerance.decimal);
  const [lower, upper] = [middle.minus(half), middle.plus(half)].map((end) =>
    bound({ size: end.toNumber(), decimal: end.toString() }),
  );
  const range = between(lower!, upper!, relative ? centre.unit : sharedUnit([centre, tolerance]));
  return range.kind === 'bounds' && centre.unit === '' && tolerance.unit === '%'
    ? { ...range, needsPercentValue: true }
    : range;
}

/** Drops what doesn't change a limit: its label, its source, footnote marks, brackets round it, a closing comma. */
function bare(text: string): string {
  const unbracketed = text.replace(/^\(+([^()]*)\)+$/, '$1');
  const unlabelled = without(LIMIT_LABEL, unbracketed)?.replace(/^[:=] ?/, '') ?? unbracketed;
  return withoutLimitMarks(unlabelled.replace(/\((?:GB|EU|EC|Reg\.?|Codex)(?![a-z])[^()]*\)/g, ''))
    .replace(/^([≤≥])\1+/, '$1')
    .replace(/^([≤≥]?) ?\(([^()]*)\)/, '$1$2')
    .replace(/[,;。]$/, '')
    .trim();
}

/** Drops a closing note without figures, such as （发酵三级）, unless it is the unit or says which way the limit runs. */
function withoutNote(text: string): string {
  const [, limit, note = ''] = /^(.*\d.*)\(([^()\d]*)\)$/.exec(text) ?? [];
  if (limit === undefined || isKnownUnit(note) || isKnownUnit(text.replace(/^\D*[\d.,]+ ?/, ''))) return text;
  if (/^(?:min|max)(?:\.|imum)?$/i.test(note)) return `${limit} ${note}`;
  return /^[≤≥≦≧<>]/.test(limit) && isKnownUnit(limit.replace(/^\D*[\d.,]+ ?/, '')) ? limit : text;
}

function readBareLimit(limit: string, mark?: DecimalMark): Limit | Unreadable | null {
  if (without(NO_LIMIT, limit) === '') return null;
  if (without(EXEMPT, limit) === '') return { kind: 'exempt' };
  if (isPlan(limit)) return readPlan(limit, mark);
  if (PLUS_MINUS.test(limit)) return readTolerance(limit, mark);
  const range = readRange(limit, mark) ?? readBothSides(limit, mark);
  if (range) return range;

  const belowReporting = REPORTING_LIMIT.test(without(BELOW, limit) ?? '') ? limit : null;
  const forbidden = without(FORBIDDEN, limit) ?? without(NOT_DETECTED, limit) ?? belowReporting;
  if (forbidden === null) return readOneSide(limit, mark);
  const remarks = readRemarks(forbidden, mark);
  return remarks.kind === 'unreadable' ? remarks : { kind: 'forbidden', reportingLimit: remarks.reportingLimit };
}

/** Reads a limit cell; null where no limit is set. A bare number is an upper limit. */
export function readLimit(text: string, mark?: DecimalMark): Limit | Unreadable | null {
  if (isPlaceholder(text)) return null;
  const plain = plainCell(text);
  if (plain.length > LONGEST_CELL) return unreadable();
  const { text: figures, basis } = splitBasis(plain);
  const limit = readBareLimit(withoutNote(bare(figures)), mark);
  return basis && limit && limit.kind !== 'unreadable' ? { ...limit, basis } : limit;
}
