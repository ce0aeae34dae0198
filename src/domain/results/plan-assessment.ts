import { type Assessment, againstBounds, assessed, isNothing, type Observation } from './assessment.ts';
import type { Bound } from './limit.ts';
import type { Plan } from './plan.ts';
import { Decimal, plus, type Quantity } from './quantity.ts';
import type { Unit } from './units.ts';

const againstCriterion = (count: Observation, upper: Bound, unit: Unit) =>
  againstBounds(count, { kind: 'bounds', lower: null, upper, unit: '' }, unit, 0);

/** Applies a limit that `allowed` of the sample units may exceed. The worst of the other units decides. */
function allowing(allowed: number, counts: readonly Observation[], limit: Bound, unit: Unit): Assessment {
  const each = counts.map((count) => againstCriterion(count, limit, unit));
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

/** The least that the mean of `n` units can be: those without a figure, or not listed, count as 0. */
function leastMean(counts: readonly Observation[], n: number): Observation {
  const zero: Quantity = { size: 0, exact: () => new Decimal(0) };
  const sum = counts.reduce((total, count) => ('uncertainty' in count ? plus(total, count.figure, 1) : total), zero);
  return { kind: 'measured', figure: { size: sum.size / n, exact: () => sum.exact().div(n) }, uncertainty: null };
}

/** One assessment for each of a plan's conditions. For histamine, Regulation (EC) 2073/2005 also limits the mean to m. */
export function againstPlan(counts: readonly Observation[], plan: Plan, unit: Unit, limitsMean: boolean): Assessment[] {
  const conditions = [allowing(plan.c, counts, plan.m, unit)];
  if (plan.M) conditions.push(allowing(0, counts, plan.M, unit));
  if (limitsMean) conditions.push(againstCriterion(leastMean(counts, plan.n), plan.m, unit));
  // Laboratories write one 未检出 for all the units. Any other short list can fail a plan, but can't pass it.
  const complete = counts.length === plan.n || (counts.length === 1 && isNothing(counts[0]!));
  return complete ? conditions : [...conditions, assessed('undecided', 0)];
}
