import type { JudgedResult } from './rules.ts';

/** A failure, then the further past its limit, then a finding that has no limit, then the nearer to its limit. */
function gravity({ judgement: { verdict, exceedance, closeness, amount } }: JudgedResult): number[] {
  return [Number(verdict === 'fail'), exceedance, closeness ?? 1, amount ?? 0, Number(verdict === 'pass')];
}

function isGraver(a: JudgedResult, b: JudgedResult): boolean {
  const others = gravity(b);
  return (
    (gravity(a)
      .map((size, at) => size - others[at]!)
      .find(Boolean) ?? 0) > 0
  );
}

/** One result for each analyte, so that five subsamples weigh no more in a rate or a risk than one sample does. */
export function gravestByAnalyte(results: JudgedResult[]): JudgedResult[] {
  if (results.length < 2) return results;
  const gravest = new Map<string, JudgedResult>();
  for (const result of results) {
    const other = gravest.get(result.analyte.key);
    if (!other || isGraver(result, other)) gravest.set(result.analyte.key, result);
  }
  return gravest.size === results.length ? results : [...gravest.values()];
}
