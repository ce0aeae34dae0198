import { type Assessment, againstBounds, assessed, isNothing, type Observation } from './assessment.ts';
import type { Plan } from './plan.ts';
import type { Figure } from './quantity.ts';
import type { Unit } from './units.ts';

/** Applies a limit that `allowed` of the sample units may exceed. The next worst unit decides. */
function allowing(allowed: number, counts: readonly Observation[], limit: Figure, unit: Unit): Assessment {
  const upper = { size: limit.size, decimal: limit.decimal, strict: false };
  const each = counts.map((count) => againstBounds(count, { kind: 'bounds', lower: null, upper, unit: '' }, unit, 0));
  const failed = each.filter(({ outcome }) => outcome === 'fail').length;
  const inDoubt = each.filter(({ outcome }) => outcome === 'undecided').length;
  const deciding = (figures: number[]) => figures.sort((a, b) => b - a)[allowed] ?? 0;
  return assessed(
    failed > allowed ? 'fail' : failed + inDoubt > allowed ? 'undecided' : 'pass',
    deciding(each.map(({ closeness }) => closeness ?? 0)),
    deciding(each.map(({ exceedance }) => exceedance)),
    each.find(({ review }) => review)?.review,
  );
}

/** One assessment for each of a plan's conditions. */
export function againstPlan(counts: readonly Observation[], plan: Plan, unit: Unit): Assessment[] {
  const conditions = [allowing(plan.c, counts, plan.m, unit)];
  if (plan.M) conditions.push(allowing(0, counts, plan.M, unit));
  // Laboratories write one 未检出 for all the units. Any other short list can fail a plan, but can't pass it.
  const complete = counts.length === plan.n || (counts.length === 1 && isNothing(counts[0]!));
  return complete ? conditions : [...conditions, assessed('undecided', 0)];
}
