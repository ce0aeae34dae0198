import { type Dataset, findAttribute, valueKeyOf } from '../../columnar/dataset.ts';
import type { Rules } from '../../samples/rules.ts';
import type { EarlierFailure, Report } from '../candidate.ts';
import type { ResultRule } from '../settings.ts';

/** A sample, as one rule sees it. */
export interface Suspect {
  row: number;
  /** The failing results, or the harmful ones for a rule about harm. */
  results: (Report['results'][number] & { key: string })[];
  earlierWithin(days: number): EarlierFailure | null;
}

/** Gives the results that meet the rule, or null if the sample does not meet it. */
export function ruleMatcher(rule: ResultRule, dataset: Dataset, rules: Rules) {
  const { severity = 0, exceedance = 1, repeatWithinDays } = rule;
  const analytes = rule.analytes?.map((name) => rules.nameAnalyte(name).key);
  const needsResult = analytes !== undefined || severity > 0 || exceedance > 1;
  const places = Object.entries(rule.attributes ?? {}).map(([name, values]) => {
    const attribute = findAttribute(dataset, rules.attributes.key(name));
    if (!attribute) return () => false;
    const { keys, codes } = attribute;
    const wanted = values.map((value) => valueKeyOf(rules, attribute, value));
    return (row: number) => wanted.includes(keys[codes[row]!]!);
  });
  // The tolerance is for rounding: 0.7 / 0.07 is just under 10.
  const meets = (result: Suspect['results'][number]) =>
    result.severity >= severity &&
    result.exceedance >= exceedance * (1 - 1e-9) &&
    (analytes?.includes(result.key) ?? true);
  return <Given extends Suspect>({ row, results, earlierWithin }: Given): Given['results'] | null => {
    const isMet =
      (!needsResult || results.some(meets)) &&
      places.every((isIn) => isIn(row)) &&
      (repeatWithinDays === undefined || earlierWithin(repeatWithinDays) !== null);
    return isMet ? results.filter(meets) : null;
  };
}
