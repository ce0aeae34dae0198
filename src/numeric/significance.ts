/** The share of a list's findings that may be false. */
export const FALSE_DISCOVERY_RATE = 0.05;

const ERFC = [
  0.17087277, -0.82215223, 1.48851587, -1.13520398, 0.27886807, -0.18628806, 0.09678418, 0.37409196, 1.00002368,
  -1.26551223,
];

/** The chance that a standard normal is above `z`, to seven digits (Numerical Recipes, 6.2). */
export function normalTail(z: number): number {
  const t = 1 / (1 + Math.abs(z) / Math.SQRT2 / 2);
  const tail = (t * Math.exp(ERFC.reduce((sum, coefficient) => sum * t + coefficient, 0) - (z * z) / 2)) / 2;
  return z < 0 ? 1 - tail : tail;
}

/** By Stirling's series, which is good to ten digits from 20 on. */
function logFactorial(n: number): number {
  if (n < 20) return n < 2 ? 0 : Math.log(n) + logFactorial(n - 1);
  return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n) - 1 / (360 * n ** 3);
}

/** The chances that a Poisson count is at most, and at least, `count`. */
export function poissonTails(count: number, mean: number): { atMost: number; atLeast: number } {
  const exactly = count === 0 ? Math.exp(-mean) : Math.exp(count * Math.log(mean) - mean - logFactorial(count));
  // The tail away from the mean is summed, since its terms fall and it may be tiny.
  const isAbove = count >= mean;
  let outer = 0;
  for (let at = count, term = exactly; term > outer * Number.EPSILON; term *= isAbove ? mean / ++at : at-- / mean) {
    outer += term;
  }
  const inner = 1 - outer + exactly;
  return isAbove ? { atMost: inner, atLeast: outer } : { atMost: outer, atLeast: inner };
}

/** Benjamini and Hochberg's adjusted p-values. A null is no test, and does not count among them. */
export function adjustForFalseDiscoveries(pValues: readonly (number | null)[]): (number | null)[] {
  const largestFirst = [...pValues.keys()].filter((at) => pValues[at] !== null);
  largestFirst.sort((a, b) => pValues[b]! - pValues[a]!);
  const adjusted = [...pValues];
  let least = 1;
  for (const [larger, at] of largestFirst.entries()) {
    least = Math.min(least, (pValues[at]! * largestFirst.length) / (largestFirst.length - larger));
    adjusted[at] = least;
  }
  return adjusted;
}
