// Cuts the limits seen for one food and analyte into periods. Records are untidy: a laboratory may use the old limit a
// few more times, and one food name may cover products with different limits, as "berries" does.

/** A limit that a record of this day has, or that the table brings in on it. */
export interface Sighting {
  day: number;
  limit: number;
  /** The record's row, or null for the table. */
  row: number | null;
}

export interface Period {
  /** NaN where several limits are used side by side. */
  limit: number;
  /** Its first and last sightings of that limit. */
  first: Sighting;
  last: Sighting;
  /** On how many days the limit was seen. */
  days: number;
}

/** Where two limits overlap in time, a change between them must explain more than this many sightings. */
const CHANGE_COST = 4;
/** A period has one limit if this share of its sightings agree. */
const AGREEMENT = 0.8;
/** More limits than this are set sample by sample, as processing factors are. */
const MOST_LIMITS = 16;

/** The sightings of each day in order, one for each limit. The table's stands for a record's. */
function byDay(sightings: readonly Sighting[]): Sighting[][] {
  const days: Sighting[][] = [];
  for (const sighting of sightings.toSorted((a, b) => a.day - b.day || (a.row ?? -1) - (b.row ?? -1))) {
    const today = days.at(-1);
    if (!today || today[0]!.day !== sighting.day) days.push([sighting]);
    else if (!today.some(({ limit }) => limit === sighting.limit)) today.push(sighting);
  }
  return days;
}

const has = (limit: number) => (day: Sighting[]) => day.some((sighting) => sighting.limit === limit);

/** For each day, the limit in force on the cheapest path (Viterbi). A sighting of another limit costs 1. */
function likeliestLimits(days: Sighting[][], limits: number[]): number[] {
  const firsts = limits.map((limit) => days.findIndex(has(limit)));
  const lasts = limits.map((limit) => days.findLastIndex(has(limit)));
  let costs = limits.map(() => 0);
  const steps = days.map((today, index) => {
    const decreed = today.find(({ row }) => row === null)?.limit;
    const best = limits.map((limit, to) => {
      let step = { from: to, cost: costs[to]! };
      for (let from = 0; from < limits.length; from++) {
        const isClean = limit === decreed || (firsts[to] === index && lasts[from]! <= index);
        const cost = costs[from]! + (isClean ? 0.5 : CHANGE_COST + 0.5);
        if (cost < step.cost) step = { from, cost };
      }
      return { from: step.from, cost: step.cost + today.length - Number(has(limit)(today)) };
    });
    costs = best.map(({ cost }) => cost);
    return best.map(({ from }) => from);
  });
  const path = new Array<number>(days.length);
  for (let index = days.length - 1, at = costs.indexOf(Math.min(...costs)); index >= 0; at = steps[index--]![at]!) {
    path[index] = limits[at]!;
  }
  return path;
}

function periodOf(all: Sighting[], limit: number): Period {
  const agreeing = all.filter((sighting) => sighting.limit === limit);
  const isOne = agreeing.length >= AGREEMENT * all.length;
  const seen = isOne ? agreeing : all;
  return { limit: isOne ? limit : Number.NaN, first: seen[0]!, last: seen.at(-1)!, days: agreeing.length };
}

export function periodsOf(sightings: readonly Sighting[]): Period[] {
  const days = byDay(sightings);
  const limits = [...new Set(sightings.map(({ limit }) => limit))].sort((a, b) => a - b);
  if (limits.length === 1) return [periodOf(days.flat(), limits[0]!)];
  if (limits.length > MOST_LIMITS) return [periodOf(days.flat(), Number.NaN)];
  const path = likeliestLimits(days, limits);
  const periods: Period[] = [];
  for (let first = 0, end = 1; end <= days.length; end++) {
    if (path[end] === path[first]) continue;
    // A new limit is often phased in: the old one is used alone, then both are, and then the old one never again.
    const [limit, next, own] = [path[first]!, path[end]!, days.slice(first, end)];
    const isPhasedIn = own.findIndex(has(next)) >= CHANGE_COST && !days.slice(end).some(has(limit));
    periods.push(
      periodOf(
        own.flat().filter((sighting) => !isPhasedIn || sighting.limit !== next),
        limit,
      ),
    );
    first = end;
  }
  return periods;
}
