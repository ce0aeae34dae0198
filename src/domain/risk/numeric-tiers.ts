import { firstIndex, moments } from '../../numeric/statistics.ts';

const SIGMAS = [-3, -2, -1, 1, 2, 3];
/** Shifts to try before the logarithm, as shares of the range. */
const SHIFTS = [1e-6, 1e-4, 1e-3, 0.01, 0.03, 0.1, 0.3, 1];

interface Transform {
  forward(value: number): number;
  back(value: number): number;
}

function transformsFor(least: number, most: number): Transform[] {
  const logarithms = SHIFTS.map((share) => share * (most - least)).flatMap((shift): Transform[] => [
    { forward: (x) => Math.log(x - least + shift), back: (y) => Math.exp(y) + least - shift },
    { forward: (x) => Math.log(most - x + shift), back: (y) => most + shift - Math.exp(y) },
  ]);
  return [{ forward: (x) => x, back: (y) => y }, ...logarithms];
}

/** Cuts at μ ± σ, 2σ and 3σ, after the transform that leaves the least skew. A few distinct values get a tier each. */
export function tierCuts(sorted: Float64Array): number[] {
  const distinct = sorted.filter((value, index) => index === 0 || value !== sorted[index - 1]);
  if (distinct.length <= SIGMAS.length + 1) return [...distinct.subarray(0, -1)];

  const [least, most] = [sorted[0]!, sorted.at(-1)!];
  const best = transformsFor(least, most)
    .map((transform) => ({ transform, ...moments(sorted.map(transform.forward)) }))
    .reduce((a, b) => (Math.abs(b.skewness) < Math.abs(a.skewness) ? b : a));
  // Each cut moves down to a number that occurs: it reads well, and no tier is empty.
  const cuts = SIGMAS.map((sigmas) => best.transform.back(best.mean + sigmas * best.deviation))
    .map((cut) => distinct[firstIndex(distinct.length, (index) => distinct[index]! > cut) - 1])
    .filter((cut): cut is number => cut !== undefined && cut < most);
  return [...new Set(cuts)].sort((a, b) => a - b);
}

export function tierOfNumber(value: number, cuts: readonly number[]): number {
  return firstIndex(cuts.length, (index) => value <= cuts[index]!);
}

export function tierLabel(tier: number, cuts: readonly number[]): string {
  if (cuts.length === 0) return 'any number';
  if (tier === 0) return `up to ${cuts[0]}`;
  return tier === cuts.length ? `over ${cuts[tier - 1]}` : `over ${cuts[tier - 1]} up to ${cuts[tier]}`;
}
