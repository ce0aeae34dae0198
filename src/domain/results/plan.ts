import { isPlaceholder } from '../../text/fold.ts';
import type { DecimalMark } from '../../text/numbers.ts';
import { readAmount, sharedUnit, type Unreadable, unreadable } from './amount.ts';
import type { Bound } from './limit.ts';
import { AT_MOST, BELOW, FORBIDDEN, LIMIT_LABEL, NOT_DETECTED, without } from './phrases.ts';

/** A microbiological sampling plan: of `n` units, at most `c` may be above `m`, and none above `M`. */
export interface Plan {
  kind: 'plan';
  n: number;
  c: number;
  m: Bound;
  /** Null in a two-class plan. */
  M: Bound | null;
  unit: string;
}

export const LARGEST_PLAN = 60;

/** A term starts with its letter: `n=5`, `c: 2`, `m≤10`, or just `n5` and `M 100`. The m of `cm2` starts none. */
const TERM = /([ncm]) ?(?:[=:]|(?=[≤<]))|(?<![a-z/]|\/ ?\d+ ?)([ncm]) ?(?=\d)/i;
const PLAN = /^≤? ?[ncm] ?[=:]|(?<![a-z])n ?[=:] ?\d|^n ?\d+[,; ]*c ?\d/i;

export const isPlan = (text: string) => PLAN.test(text);

const trimmed = (text: string) => text.replace(/^[ ,;:、]+|[ ,;:、/]+$/g, '');
const isAbsence = (text: string) => FORBIDDEN.test(text) || NOT_DETECTED.test(text) || /^0 ?(?:\(|in )/.test(text);

function readCriterion(text: string, mark?: DecimalMark): (Bound & { kind: 'amount'; unit: string }) | Unreadable {
  const atMost = without(AT_MOST, text);
  const below = atMost === null ? without(BELOW, text) : null;
  // A count is whole, so the comma of m=1,000 groups thousands unless the column says otherwise.
  const amount = readAmount(isAbsence(text) ? '0' : (atMost ?? below ?? text), mark ?? '.');
  return amount.kind === 'unreadable' ? amount : { ...amount, strict: below !== null };
}

/** The text of each term by its letter, or null where a letter comes twice. */
function termsOf(text: string): Map<string, string> | null {
  // Brackets round terms only group them: `100 cfu/g (n=5, c=0)`.
  const ungrouped = text.replace(/\((n ?[=:][^()]*)\)/i, ' $1 ').replace(/^≤(?= ?[ncm])/i, '');
  const [before = '', ...pieces] = ungrouped.split(TERM).filter((piece) => piece !== undefined);
  const terms = new Map<string, string>();
  const unnamed = [trimmed(before)];
  for (let i = 0; i < pieces.length; i += 2) {
    const isCriterion = /m/i.test(pieces[i]!);
    const letter = isCriterion ? pieces[i]! : pieces[i]!.toLowerCase();
    let term = trimmed(pieces[i + 1]!);
    if (!isCriterion) {
      // The criterion may follow without a letter: `c=0, 100 cfu/g`.
      const [, count, rest = ''] = /^(\d+)[ ,;:、]+(.+)$/.exec(term) ?? [];
      term = count ?? term;
      unnamed.push(rest);
    }
    // Text that lost its letter case has two of m or of M: the first is m.
    if (isCriterion && terms.size < 4 && terms.has(letter)) terms.set('m', terms.get(letter)!).set('M', term);
    else if (terms.has(letter)) return null;
    else terms.set(letter, term);
  }

  const [criterion, ...more] = unnamed.filter((part) => part !== '');
  if (criterion === undefined) return terms;
  return more.length > 0 || terms.has('m') || terms.has('M')
    ? null
    : terms.set('m', trimmed(without(LIMIT_LABEL, criterion) ?? criterion));
}

/** Reads `n=5,c=2,m=10^4,M=10^5 CFU/g`, `n=5,c=0,m=M=100` or `Absent in 25 g (n=5)`, in plain forms. */
export function readPlan(text: string, mark?: DecimalMark): Plan | Unreadable {
  const terms = termsOf(text);
  if (!terms) return unreadable();
  const [small = '', large = ''] = terms.get('m') ? [terms.get('m'), terms.get('M')] : [terms.get('M')];
  const [size = '', allowed = isAbsence(small) ? '0' : ''] = [terms.get('n'), terms.get('c')];
  if (!/^\d+$/.test(size) || !/^\d+$/.test(allowed) || small === '') return unreadable('incomplete-plan');

  const [n, c] = [Number(size), Number(allowed)];
  const m = readCriterion(small, mark);
  const M = isPlaceholder(large) ? null : readCriterion(large, mark);
  if (m.kind === 'unreadable') return m;
  if (M?.kind === 'unreadable') return M;
  if (n > LARGEST_PLAN || c >= n || m.size < 0) return unreadable('out-of-range');
  if (M && M.size < m.size) return unreadable('reversed');
  if (M && /^10[2-9]$/.test(M.decimal)) return unreadable('lost-exponent');
  const unit = sharedUnit(M ? [m, M] : [m]);
  // In `m=M=100` one figure is both.
  const isBoth = terms.get('m') === '' || terms.get('M') === '';
  return unit === null ? unreadable() : { kind: 'plan', n, c, m, M: isBoth && /m ?= ?m/i.test(text) ? m : M, unit };
}
