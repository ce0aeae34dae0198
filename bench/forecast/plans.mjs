// Makes plans from real records' past, and looks at what they would have found.

import { presentPlan } from '../../dist/domain/plans/plan.js';
import { draftPlan } from '../../dist/features/plans/draft-plan.js';
import { seededRandom, shuffled } from '../../dist/numeric/random.js';
import { sum } from '../../dist/numeric/statistics.js';

const CANDIDATES = 500;
const ENOUGH_SAMPLES = 5;
const RANDOM_SHARE = 0.1;

const totalOf = (samples, figure) => sum(samples.map((sample) => sample[figure]));

async function planAmong(knowledge, pool, request) {
  const list = { rows: 'candidates', items: pool.map(({ entry }) => ({ entry, figures: {} })) };
  const plan = presentPlan(await draftPlan(knowledge, { date: `${pool[0].year}-01-01`, ...request }, list));
  const ids = new Set(plan.items.map(({ id }) => id));
  return { plan, chosen: pool.filter(({ entry }) => ids.has(entry.id)) };
}

/** From all samples before `year`: a choice among the year's samples, and a plan by food. */
export async function checkYear({ samples, knowing }, year, budget) {
  const knowledge = knowing(samples.filter((sample) => sample.year < year));
  const pool = samples.filter((sample) => sample.year === year);
  const { plan, chosen } = await planAmong(knowledge, pool, { budget: CANDIDATES });

  const { lines, leftOut } = await draftPlan(knowledge, { budget, by: 'food', date: `${year}-01-01` });
  const valueKey = (food) => knowledge.rules.attributes.valueKey('food', food);
  const planned = new Map(leftOut.map(({ segment }) => [valueKey(segment.food), 0]));
  for (const { segment, samples } of lines) {
    planned.set(valueKey(segment.food), (planned.get(valueKey(segment.food)) ?? 0) + samples);
  }
  const failuresIn = (holds) =>
    totalOf(
      pool.filter(({ food }) => holds(planned.get(valueKey(food)))),
      'fails',
    );
  return {
    expected: plan.expectedFailures,
    interval: plan.expectedFailuresInterval,
    found: totalOf(chosen, 'fails'),
    failures: totalOf(pool, 'fails'),
    inKnownFoods: failuresIn((count) => count !== undefined),
    inPlannedFoods: failuresIn((count) => count >= ENOUGH_SAMPLES),
  };
}

/** Each chooses `budget` of a year's samples. `know` gives what can be learned from those `seen` so far. */
export const POLICIES = {
  'At random': ({ pool, budget, random }) => shuffled(pool, random).slice(0, budget),

  'Last year’s mix': ({ pool, seen, budget, random }) => {
    const last = seen.filter(({ year }) => year === pool[0].year - 1);
    const quotas = new Map();
    for (const { food } of last) quotas.set(food, (quotas.get(food) ?? 0) + budget / last.length);
    const [inMix, others] = [[], []];
    for (const sample of shuffled(pool, random)) {
      const left = quotas.get(sample.food) ?? 0;
      quotas.set(sample.food, left - 1);
      (left >= 0.5 ? inMix : others).push(sample);
    }
    return [...inMix, ...others].slice(0, budget);
  },

  'Greedy: the highest forecasts': async ({ pool, budget, random, know }) => {
    const order = shuffled(pool, random);
    const drawn = order.splice(0, RANDOM_SHARE * budget);
    const predictions = await know().forecast(order.map(({ entry }) => entry));
    const ranked = [...order.keys()].sort((a, b) => predictions[b].probability - predictions[a].probability);
    return [...drawn, ...ranked.slice(0, budget - drawn.length).map((at) => order[at])];
  },

  'The plan for failures': async ({ pool, budget, know }) => (await planAmong(know(), pool, { budget })).chosen,

  'The plan for harm': async ({ pool, budget, know }) =>
    (await planAmong(know(), pool, { budget, objective: 'harm' })).chosen,
};

/** Years before `from` are known whole. After that, only the results of the chosen samples are ever seen. */
export async function replay({ samples, knowing }, policy, { from, to, budget }) {
  const seen = samples.filter(({ year }) => year < from);
  const random = seededRandom(1);
  for (let year = from; year <= to; year++) {
    const pool = samples.filter((sample) => sample.year === year);
    seen.push(...(await policy({ pool, seen, budget, random, know: () => knowing(seen) })));
  }
  const found = seen.filter(({ year, fails }) => year >= from && fails);
  return { failures: found.length, harm: totalOf(found, 'harm'), foods: new Set(found.map(({ food }) => food)).size };
}
