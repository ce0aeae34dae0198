import type { ReviewReason } from './judgement.ts';
import type { Bound, Bounds } from './limit.ts';
import { compare, plus, type Quantity, quantity, quotient } from './quantity.ts';
import type { Unit } from './units.ts';

/** A measurement in base units. The figure of a non-detect or a trace is its reporting limit. */
export type Observation =
  | { kind: 'measured' | 'above' | 'at-least'; figure: Quantity; uncertainty: Quantity | null }
  | { kind: 'absent'; figure: Quantity | null }
  | { kind: 'trace'; figure: Quantity | null }
  | { kind: 'present' };

/** What the numbers say, whatever verdict is stated. */
export interface Assessment {
  /** `detected`: there is no limit. `undecided`: there is one, but the value doesn't show whether it is met. */
  outcome: 'pass' | 'fail' | 'detected' | 'undecided';
  closeness: number | null;
  /** Above 1 wherever the value is past its limit, also where uncertainty lets it pass. */
  exceedance: number;
  ratio: number | null;
  review: ReviewReason | null;
}

const LARGEST_EXCEEDANCE = 1e9;
/** Caps limit / value, which grows without bound as the value nears 0. */
const LARGEST_SHORTFALL = 1e3;
/** A detection without a figure can't be ranked. It gets the highest closeness that a detection without a limit can have. */
export const UNMEASURED_CLOSENESS = 1 / 3;

export function assessed(
  outcome: Assessment['outcome'],
  closeness: number | null,
  exceedance = 1,
  review: ReviewReason | null = null,
): Assessment {
  return { outcome, closeness, exceedance: Math.min(Math.max(exceedance, 1), LARGEST_EXCEEDANCE), ratio: null, review };
}

const clip = (u: number) => Math.min(Math.max(u, 0), 1);

export function isNothing(observed: Observation): boolean {
  return observed.kind === 'absent' || (observed.kind === 'measured' && observed.figure.size === 0);
}

export function withoutLimit(observed: Observation): Assessment {
  if (isNothing(observed)) return assessed('pass', 0);
  return assessed('detected', null);
}

export function whereExempt(observed: Observation): Assessment {
  return assessed('pass', isNothing(observed) ? 0 : null);
}

/** Where none may be present, exceedance is value / LOD. */
export function whereForbidden(observed: Observation, lod: number): Assessment {
  if (isNothing(observed)) return assessed('pass', 0);
  return assessed('fail', 1, 'uncertainty' in observed && lod > 0 ? quotient(observed.figure.size, lod) : 1);
}

/** How far past a limit at or below zero a value is, where a quotient would mean nothing. */
const excessOnSignedScale = (gap: number, limit: number) => 1 + gap / (Math.abs(limit) || 1);

function againstUpper(observed: Observation, bound: Bound, unit: Unit, lod: number): Assessment {
  const limit = quantity(bound, unit);
  if (limit.size === 0 && !unit.signed) return whereForbidden(observed, lod);
  if (observed.kind === 'present') return assessed('undecided', UNMEASURED_CLOSENESS);
  if (observed.kind === 'trace') {
    const mayExceed = observed.figure ? compare(observed.figure, limit) > 0 : lod > limit.size;
    return assessed(mayExceed ? 'undecided' : 'pass', UNMEASURED_CLOSENESS);
  }
  if (observed.kind === 'absent') {
    return assessed(
      'pass',
      0,
      1,
      observed.figure && compare(observed.figure, limit) > 0 ? 'reporting-limit-above-limit' : null,
    );
  }

  const { figure, uncertainty } = observed;
  const tieFails = bound.strict || observed.kind === 'above';
  const order = compare(figure, limit);
  const past = order > 0 || (order === 0 && tieFails);
  const lenientOrder = past && uncertainty ? compare(plus(figure, uncertainty, -1), limit) : order;
  const fails = lenientOrder > 0 || (lenientOrder === 0 && tieFails);

  const times =
    limit.size > 0 ? quotient(figure.size, limit.size) : excessOnSignedScale(figure.size - limit.size, limit.size);
  // Equation 2: u = (value − LOD) / (limit − LOD).
  const floor = lod > 0 && lod < limit.size * (1 - 1e-12) ? lod : 0;
  const closeness = order >= 0 ? 1 : clip(floor > 0 ? quotient(figure.size - floor, limit.size - floor) : times);
  const outcome = fails ? 'fail' : observed.kind === 'measured' ? 'pass' : 'undecided';
  const assessment = assessed(outcome, closeness, times, past && !fails ? 'pass-above-limit' : null);
  if (observed.kind === 'measured' && limit.size > 0) assessment.ratio = times;
  return assessment;
}

function againstLower(observed: Observation, bound: Bound, unit: Unit): Assessment {
  const limit = quantity(bound, unit);
  const shortfall = (size: number) =>
    Math.min(
      unit.signed ? excessOnSignedScale(limit.size - size, limit.size) : quotient(limit.size, size),
      LARGEST_SHORTFALL,
    );
  if (limit.size <= 0 && !unit.signed)
    return bound.strict && isNothing(observed) ? assessed('fail', 1) : assessed('pass', 0);
  if (observed.kind === 'present') return assessed('undecided', UNMEASURED_CLOSENESS);
  if (observed.kind === 'absent' || observed.kind === 'trace') {
    const mayReach = observed.figure ? compare(observed.figure, limit) > 0 : observed.kind === 'trace';
    return mayReach ? assessed('undecided', 0) : assessed('fail', 1, shortfall(observed.figure?.size ?? 0));
  }

  const { figure, uncertainty } = observed;
  const isShort = (order: number) => order < 0 || (order === 0 && bound.strict && observed.kind !== 'above');
  const order = compare(figure, limit);
  if (!isShort(order)) return assessed('pass', order === 0 ? 1 : clip(shortfall(figure.size)));
  if (observed.kind !== 'measured') return assessed('undecided', 1);
  const excused = uncertainty !== null && !isShort(compare(plus(figure, uncertainty, 1), limit));
  return assessed(excused ? 'pass' : 'fail', 1, shortfall(figure.size), excused ? 'pass-above-limit' : null);
}

const SEVERITY = { pass: 0, detected: 1, undecided: 2, fail: 3 };

/** The worse of two assessments of one result. */
export function worse(a: Assessment, b: Assessment): Assessment {
  const outcome = SEVERITY[a.outcome] >= SEVERITY[b.outcome] ? a.outcome : b.outcome;
  const closeness = a.closeness === null || b.closeness === null ? null : Math.max(a.closeness, b.closeness);
  return assessed(outcome, closeness, Math.max(a.exceedance, b.exceedance), a.review ?? b.review);
}

/** No amount is below zero, so `0~5` is an upper limit too. */
export function isUpperLimit({ lower, upper }: Bounds, unit: Unit): boolean {
  return upper !== null && (!lower || (lower.size <= 0 && !lower.strict && !unit.signed));
}

export function againstBounds(observed: Observation, bounds: Bounds, unit: Unit, lod: number): Assessment {
  const { lower, upper } = bounds;
  if (!upper) return againstLower(observed, lower!, unit);
  if (!lower || isUpperLimit(bounds, unit)) return againstUpper(observed, upper, unit, lod);

  const both = worse(againstLower(observed, lower, unit), againstUpper(observed, upper, unit, lod));
  if (both.closeness === 1 || !('uncertainty' in observed)) return both;
  // In a range, closeness runs from 0 in the middle to 1 at either end.
  const [low, high] = [quantity(lower, unit).size, quantity(upper, unit).size];
  return { ...both, closeness: clip(quotient(Math.abs(2 * observed.figure.size - low - high), high - low)) };
}
