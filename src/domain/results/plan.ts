import { isPlaceholder } from '../../text/fold.ts';
import type { DecimalMark } from '../../text/numbers.ts';
import { type Amount, readAmount, sharedUnit, type Unreadable, unreadable } from './amount.ts';
import { FORBIDDEN, NOT_DETECTED } from './phrases.ts';
import type { Figure } from './quantity.ts';

/** A microbiological sampling plan: of `n` units, at most `c` may be above `m`, and none above `M`. */
export interface Plan {
  kind: 'plan';
  n: number;
  c: number;
  m: Figure;
  /** Null in a two-class plan. */
  M: Figure | null;
  unit: string;
}

export const STARTS_PLAN = /^≤? ?[ncm] ?[=:]/i;
const LARGEST_PLAN = 60;

function readCriterion(text: string, mark?: DecimalMark): Amount | Unreadable {
  // A count is whole, so the comma of m=1,000 groups thousands unless the column says otherwise.
  return readAmount(FORBIDDEN.test(text) || NOT_DETECTED.test(text) ? '0' : text, mark ?? '.');
}

/** Reads `n=5,c=2,m=10^4,M=10^5 CFU/g`, in plain forms. */
export function readPlan(text: string, mark?: DecimalMark): Plan | Unreadable {
  const [, ...pieces] = text.split(/([ncm]) ?[=:]/i);
  const terms = new Map<string, string>();
  for (let i = 0; i < pieces.length; i += 2) {
    const written = pieces[i]!;
    const letter = /m/i.test(written) ? written : written.toLowerCase();
    // Text that lost its letter case has two of m or of M: the first is m.
    if (/m/i.test(letter) && terms.size < 4 && terms.has(letter)) {
      terms.set('m', terms.get(letter)!).set('M', pieces[i + 1]!);
    } else if (terms.has(letter)) return unreadable();
    else terms.set(letter, pieces[i + 1]!);
  }
  const term = (letter: string) =>
    (terms.get(letter) ?? '')
      .trim()
      .replace(/[,;、]$/, '')
      .trim();
  const [small, large] = terms.has('m') ? [term('m'), term('M')] : [term('M'), ''];
  if (!/^\d+$/.test(term('n')) || !/^\d+$/.test(term('c')) || small === '') return unreadable('incomplete-plan');

  const [n, c] = [Number(term('n')), Number(term('c'))];
  const m = readCriterion(small, mark);
  const M = isPlaceholder(large) ? null : readCriterion(large, mark);
  if (m.kind === 'unreadable') return m;
  if (M?.kind === 'unreadable') return M;
  if (n > LARGEST_PLAN || c >= n || m.size < 0) return unreadable('out-of-range');
  if (M && M.size < m.size) return unreadable('reversed');
  if (M && /^10[2-9]$/.test(M.decimal)) return unreadable('lost-exponent');
  const unit = sharedUnit(M ? [m, M] : [m]);
  return unit === null ? unreadable() : { kind: 'plan', n, c, m, M, unit };
}
