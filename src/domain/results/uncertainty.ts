import { plainForms } from '../../text/fold.ts';
import type { DecimalMark } from '../../text/numbers.ts';
import { type Amount, LONGEST_CELL, readAmount, type Unreadable, unreadable } from './amount.ts';

export const PLUS_MINUS = /±|\+\/?-/;

/** Reads `50%`, `±0.02` or `U=0.02 mg/kg (k=2)`. The unit `%` means a share of the value. */
export function readUncertainty(text: string, mark?: DecimalMark): Amount | Unreadable {
  const plain = plainForms(text);
  if (plain.length > LONGEST_CELL) return unreadable();
  const amount = readAmount(plain.replace(/^(?:u ?= ?)?(?:±|\+\/?-)?/i, '').replace(/[,(] ?k ?= ?\d\)?$/i, ''), mark);
  if (amount.kind === 'unreadable') return amount;
  // With 100% taken off, nothing could ever fail.
  return amount.size < 0 || (amount.unit === '%' && amount.size >= 100) ? unreadable('out-of-range') : amount;
}
