import { isPlaceholder } from '../../text/fold.ts';
import { type DecimalMark, readLeadingNumber } from '../../text/numbers.ts';
import type { Figure } from './quantity.ts';
import { isKnownUnit } from './units.ts';

/** A figure and the unit written after it, which is empty where there is none. */
export interface Amount extends Figure {
  kind: 'amount';
  unit: string;
}

/** Why a cell can't be read. `faults.ts` has the message for each cause. */
export interface Unreadable {
  kind: 'unreadable';
  cause: 'unknown-form' | 'ambiguous-separator' | 'lost-exponent' | 'out-of-range' | 'reversed' | 'incomplete-plan';
}

export const unreadable = (cause: Unreadable['cause'] = 'unknown-form'): Unreadable => ({ kind: 'unreadable', cause });

/** No result is this long, and the bound keeps the cost of every pattern small. */
export const LONGEST_CELL = 300;
const LONGEST_FIGURE = 40;
const SMALLEST = 1e-24;
const LARGEST = 1e24;

/** A unit holds no figure of its own, unless it is an SSD2 code. So `0.3 (0.8)` and `3 of 5` are not amounts. */
function mayBeUnit(text: string): boolean {
  return /^[\p{L}°%‰][\p{L}°%‰ .()]*(?:\/[\p{L}\d .()]+)?$/u.test(text) || /^G\d{3}A$/i.test(text) || isKnownUnit(text);
}

/** Reads a text in plain forms that is a number, with or without a sign and a unit. */
export function readAmount(text: string, mark?: DecimalMark): Amount | Unreadable {
  const trimmed = text.trim();
  const read = readLeadingNumber(trimmed.replace(/^[+-]/, ''), mark);
  if (!read) return unreadable();
  const { numeral, rest } = read;
  if ('problem' in numeral) return unreadable(numeral.problem === 'ambiguous' ? 'ambiguous-separator' : 'unknown-form');
  if (/^[×x*] ?10 ?-?\d/i.test(rest)) return unreadable('lost-exponent');

  const unit = /^[/-]?$/.test(rest) ? '' : rest;
  if (unit !== '' && (isPlaceholder(unit) || !mayBeUnit(unit))) return unreadable();
  if (/^[0.]+(?:e|$)/.test(numeral.decimal)) return { kind: 'amount', size: 0, decimal: '0', unit };
  const size = Number(numeral.decimal);
  if (size < SMALLEST || size > LARGEST || numeral.decimal.length > LONGEST_FIGURE) return unreadable('out-of-range');
  if (trimmed.startsWith('-')) return { kind: 'amount', size: -size, decimal: `-${numeral.decimal}`, unit };
  return { kind: 'amount', size, decimal: numeral.decimal, unit };
}

/** The one unit that the parts of a cell name: empty if none does, null if they differ. */
export function sharedUnit(parts: readonly { unit: string }[]): string | null {
  const named = parts.map(({ unit }) => unit).filter((unit) => unit !== '');
  const spellings = new Set(named.map((unit) => unit.toLowerCase().replaceAll(' ', '')));
  return spellings.size > 1 ? null : (named[0] ?? '');
}
