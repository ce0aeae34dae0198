import { type Choice, HALVING_SAMPLES, type Option, type Segment } from '../../domain/plans/allocation.ts';
import { costOfMinimums } from '../../domain/plans/ledger.ts';
import { type Line, spendingOf } from '../../domain/plans/plan.ts';
import { invalidAt } from '../../http/validation.ts';
import { say } from '../../messages/index.ts';
import { quantile, sum } from '../../numeric/statistics.ts';
import { nameOf } from './bounds.ts';
import { LARGEST_BUDGET, type PlanRequest } from './schemas.ts';
import type { Survey } from './survey.ts';

export interface Situation {
  /** The ids of candidates that a screening calls suspect. */
  suspects?: ReadonlySet<string>;
  /** When the rest is planned again: what has been taken so far. */
  taken?: Line[];
}

/** As multiples of the median, which is also given to a segment that has none. Null if none has one. */
function relativeVolumes({ bounds }: Survey): number[] | null {
  const given = bounds.flatMap(({ volume }) => volume || []).sort((a, b) => a - b);
  return given.length > 0
    ? bounds.map(({ volume }) => (volume === undefined ? 1 : volume / quantile(given, 0.5)))
    : null;
}

/** A plan in which some costs are unknown could not be priced. */
function costsOf({ sources, bounds, index }: Survey, { money, cost }: PlanRequest): number[] | null {
  const costs = sources.map((source) => source.cost ?? bounds[source.segment]!.cost ?? cost);
  const unknown = sources.find(({ segment }, at) => costs[at] === undefined && bounds[segment]!.cap > 0);
  if (!unknown) return costs.map((own) => own ?? 0);
  if (money === undefined) return null;
  throw invalidAt(
    '/cost',
    say('cost-unknown', { named: unknown.candidate?.id ?? nameOf(index.segments[unknown.segment]!) }),
  );
}

/** The survey as the allocation takes it: what is left of the budget and of the bounds, and what each option is worth. */
export function choiceOf(survey: Survey, request: PlanRequest, { suspects, taken = [] }: Situation) {
  const { sources, bounds, pasts, index } = survey;
  const [volumes, costs] = [relativeVolumes(survey), costsOf(survey, request)];
  const takenIds = new Set(taken.map(({ id }) => id));
  const takenIn = bounds.map(() => 0);
  for (const { segment, attributes, samples } of taken) {
    const own = index.find({ ...attributes, ...segment });
    if (own !== undefined) takenIn[own]! += samples;
  }
  const segments = bounds.map(
    ({ minimum, cap }, at): Segment => ({
      minimum: Math.max(0, minimum - takenIn[at]!),
      cap: Math.max(0, cap - takenIn[at]!),
      evidence: pasts[at]!.evidence,
      halving: HALVING_SAMPLES[sources[0]!.candidate ? 'candidates' : 'segments'] * (volumes?.[at] || 1),
      taken: takenIn[at]!,
    }),
  );

  const forHarm = request.objective === 'harm';
  const hasRecent = sources.some(({ recent }) => recent > 0);
  const options = sources.map(
    ({ segment, candidate, recent, outlook }, at): Option => ({
      segment,
      size: candidate ? Number(!takenIds.has(candidate.id)) : Infinity,
      cost: costs?.[at] ?? 0,
      probability: outlook.probability,
      stake: forHarm ? outlook.severity : 1,
      worth: forHarm ? outlook.harm : outlook.probability,
      lots: candidate ? 1 : (volumes?.[segment] ?? (hasRecent ? recent : 1)),
      urgent: Boolean(candidate && suspects?.has(candidate.id)),
    }),
  );
  const usualRate =
    sum(options.map(({ lots, probability }) => lots * probability)) / sum(options.map(({ lots }) => lots));

  const spent = spendingOf(taken);
  const budget = {
    samples: Math.max(0, (request.budget ?? LARGEST_BUDGET) - spent.samples),
    money: Math.max(0, (request.money ?? Infinity) - spent.money),
  };
  const needed = costOfMinimums(options, segments);
  if (needed.samples > budget.samples) {
    const params = { segments: bounds.length, needed: needed.samples, budget: budget.samples };
    throw invalidAt('/budget', say('minimums-over-budget', params));
  }
  if (needed.money > budget.money) {
    throw invalidAt('/money', say('minimums-over-money', { needed: needed.money, money: budget.money }));
  }
  const choice: Omit<Choice, 'random'> = { budget, options, segments, usualRate: usualRate || 0 };
  return { ...choice, isPriced: costs !== null };
}
