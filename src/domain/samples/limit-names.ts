import { memoise } from '../../text/memo.ts';
import type { AnalyteName } from '../results/analytes.ts';
import type { AttributeRules, AttributeValue } from './attributes.ts';

/** In a table of limits, the analyte of the default limit. */
export const ANY_ANALYTE = '*';

/** Marks that published tables put after a name: `Tea*`, `Pear¹`, and the EU's `(+)`. */
const MARK = /(?<=\S) ?(?:[*†‡]+|\([*+]+\)|(?<=\p{L}{2} ?|\) ?)[(⁽]?[⁰¹²³⁴-⁹]{1,2}[)⁾]?)$/u;
/** The EU's `Boscalid (F) (R)`, and the footnote's letter in 甲基汞 a. In 维生素 a, the letter is part of the name. */
const ANALYTE_MARK = /(?<=\S) ?\([AFR]\)$|(?<=\p{Script=Han})(?<!素) [a-h]$/u;
/** The EU numbers its groups of foods: `(b) strawberries`. */
const LIST_MARK = /^(?:\([a-z]\)|[●•]) ?(?=\S)/;
const MOST_MARKS = 5;

function unmarked(name: string, own: RegExp): string {
  let rest = name;
  for (let marks = 0; marks < MOST_MARKS; marks++) rest = rest.replace(MARK, '').replace(own, '');
  return rest;
}

export type LimitKeys = ReturnType<typeof createLimitKeys>;

/** The keys under which a table's names meet the samples': merged as everywhere else, and without footnote marks. */
export function createLimitKeys(nameAnalyte: (written: string) => AnalyteName, attributes: AttributeRules) {
  const bareFood = memoise((name) => unmarked(name, LIST_MARK));
  return {
    analyte: memoise((written) => nameAnalyte(unmarked(nameAnalyte(written).name, ANALYTE_MARK)).key),
    food: (attributeKey: string, value: AttributeValue) =>
      attributes.valueKey(attributeKey, bareFood(attributes.alias(attributeKey, value) ?? String(value))),
  };
}
