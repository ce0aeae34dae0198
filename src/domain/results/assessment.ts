import type { ReviewReason } from './judgement.ts';
import type { Bound, Bounds } from './limit.ts';
import { compare, plus, type Quantity, quantity, quotient } from './quantity.ts';
import type { Unit } from './units.ts';

/** A finding in base units. The figure of a non-detect is its reporting limit. */
export type Observation =
  | { kind: 'measured' | 'above' | 'at-least'; figure: Quantity; uncertainty: Quantity | null }
  | { kind: 'absent'; figure: Quantity | null }
  | { kind: 'present' };

/** What the numbers say, before any stated verdict is heard. */
export interface Assessment {
  /** `detected` has no limit to meet; `undecided` has one, and says too little. */
  outcome: 'pass' | 'fail' | 'detected' | 'undecided';
  closeness: number | null;
  /** Above 1 wherever the value is past its limit, also where uncertainty lets it pass. */
  exceedance: number;
  ratio: number | null;
  review: ReviewReason | null;
}

const LARGEST_EXCEEDANCE = 1e9;
/** limit / value has no bound as the value nears 0, and a missing nutrient is not a billion times too low. */
const LARGEST_SHORTFALL = 1e3;
/** A detection without a figure can't be ranked, so it stands at the top of the detections that have no limit. */
const UNMEASURED_CLOSENESS = 1 / 3;

export function assessed(
  outcome: Assessment['outcome'],
  closeness: number | null,
  exceedance = 1,
  review: ReviewReason | null = null,
): Assessment {
  return { outcome, closeness, exceedance: Math.min(Math.max(exceedance, 1), LARGEST_EXCEEDANCE), ratio: null, review };
}

const clip = (u: number) => Math.min(Math.max(u, 0), 1);

export function isNothing(seen: Observation): boolean {
  return seen.kind === 'absent' || (seen.kind === 'measured' && seen.figure.size === 0);
}

export function withoutLimit(seen: Observation): Assessment {
  if (isNothing(seen)) return assessed('pass', 0);
  return assessed('detected', seen.kind === 'present' ? UNMEASURED_CLOSENESS : null);
}

/** Where none may be present, exceedance is value / LOD. */
export function whereForbidden(seen: Observation, lod: number): Assessment {
  if (isNothing(seen)) return assessed('pass', 0);
  return assessed('fail', 1, 'figure' in seen && seen.figure && lod > 0 ? quotient(seen.figure.size, lod) : 1);
}

/** How far past a limit at or below zero a value is, where a quotient would mean nothing. */
const excessOnSignedScale = (gap: number, limit: number) => 1 + gap / (Math.abs(limit) || 1);

function againstUpper(seen: Observation, bound: Bound, unit: Unit, lod: number): Assessment {
  if (bound.size === 0 && !unit.signed) return whereForbidden(seen, lod);
  const limit = quantity(bound, unit);
  if (seen.kind === 'present') return assessed('undecided', UNMEASURED_CLOSENESS);
  if (seen.kind === 'absent') {
    return assessed(
      'pass',
      0,
      1,
      seen.figure && compare(seen.figure, limit) > 0 ? 'reporting-limit-above-limit' : null,
    );
  }

  const { figure, uncertainty } = seen;
  const tieFails = bound.strict || seen.kind === 'above';
  const order = compare(figure, limit);
  const past = order > 0 || (order === 0 && tieFails);
  const lenientOrder = past && uncertainty ? compare(plus(figure, uncertainty, -1), limit) : order;
  const fails = lenientOrder > 0 || (lenientOrder === 0 && tieFails);

  const times =
    limit.size > 0 ? quotient(figure.size, limit.size) : excessOnSignedScale(figure.size - limit.size, limit.size);
  // Equation 2: u = (value − LOD) / (limit − LOD).
  const floor = lod > 0 && lod < limit.size * (1 - 1e-12) ? lod : 0;
  const closeness = order >= 0 ? 1 : clip(floor > 0 ? quotient(figure.size - floor, limit.size - floor) : times);
  const outcome = fails ? 'fail' : seen.kind === 'measured' ? 'pass' : 'undecided';
  const assessment = assessed(outcome, closeness, times, past && !fails ? 'pass-above-limit' : null);
  if (seen.kind === 'measured' && limit.size > 0) assessment.ratio = times;
  return assessment;
}

function againstLower(seen: Observation, bound: Bound, unit: Unit): Assessment {
  const limit = quantity(bound, unit);
  const shortfall = (size: number) =>
    Math.min(
      unit.signed ? excessOnSignedScale(limit.size - size, limit.size) : quotient(limit.size, size),
      LARGEST_SHORTFALL,
    );
  if (limit.size <= 0 && !unit.signed)
    return bound.strict && isNothing(seen) ? assessed('fail', 1) : assessed('pass', 0);
  if (seen.kind === 'present') return assessed('undecided', UNMEASURED_CLOSENESS);
  if (seen.kind === 'absent') {
    const mayReach = seen.figure && compare(seen.figure, limit) > 0;
    return mayReach ? assessed('undecided', 0) : assessed('fail', 1, shortfall(seen.figure?.size ?? 0));
  }

  const { figure, uncertainty } = seen;
  const isShort = (order: number) => order < 0 || (order === 0 && bound.strict && seen.kind !== 'above');
  const order = compare(figure, limit);
  if (!isShort(order)) return assessed('pass', order === 0 ? 1 : clip(shortfall(figure.size)));
  if (seen.kind !== 'measured') return assessed('undecided', 1);
  const excused = uncertainty !== null && !isShort(compare(plus(figure, uncertainty, 1), limit));
  return assessed(excused ? 'pass' : 'fail', 1, shortfall(figure.size), excused ? 'pass-above-limit' : null);
}

const GRAVITY = { pass: 0, detected: 1, undecided: 2, fail: 3 };

/** The graver of two assessments of one result. */
export function worse(a: Assessment, b: Assessment): Assessment {
  const outcome = GRAVITY[a.outcome] >= GRAVITY[b.outcome] ? a.outcome : b.outcome;
  const closeness = a.closeness === null || b.closeness === null ? null : Math.max(a.closeness, b.closeness);
  return assessed(outcome, closeness, Math.max(a.exceedance, b.exceedance), a.review ?? b.review);
}

export function againstBounds(seen: Observation, { lower, upper }: Bounds, unit: Unit, lod: number): Assessment {
  if (!upper) return againstLower(seen, lower!, unit);
  // No amount is below zero, so `0~5` is an upper limit.
  if (!lower || (lower.size <= 0 && !lower.strict && !unit.signed)) return againstUpper(seen, upper, unit, lod);

  const both = worse(againstLower(seen, lower, unit), againstUpper(seen, upper, unit, lod));
  if (both.closeness === 1 || seen.kind === 'absent' || seen.kind === 'present') return both;
  // In a range, closeness runs from 0 in the middle to 1 at either end.
  const [low, high] = [lower.size * unit.scale, upper.size * unit.scale];
  return { ...both, closeness: clip(quotient(Math.abs(2 * seen.figure.size - low - high), high - low)) };
}
