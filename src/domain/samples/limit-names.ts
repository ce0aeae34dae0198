import { memoise } from '../../text/memo.ts';
import type { Reference } from '../reference/reference.ts';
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

/**
 * The keys under which a table's names meet the samples': merged as everywhere else, without footnote marks, and under
 * the catalogue's name where they are another name for a term.
 */
export function createLimitKeys(
  nameAnalyte: (written: string) => AnalyteName,
  attributes: AttributeRules,
  { foods, analytes }: Reference = {},
) {
  const bareAnalyte = (written: string) => unmarked(nameAnalyte(written).name, ANALYTE_MARK);
  const analyte = memoise(
    (written) => nameAnalyte(analytes?.find(bareAnalyte(written))?.name ?? bareAnalyte(written)).key,
  );
  const foodAndGroups = memoise((name) => {
    const bare = unmarked(name, LIST_MARK);
    const lineage = foods?.lineage(bare) ?? [];
    return lineage.length > 0 ? lineage.map((term) => term.name) : [bare];
  });
  const namesOf = (attributeKey: string, value: AttributeValue) =>
    foodAndGroups(attributes.alias(attributeKey, value) ?? String(value));
  return {
    analyte,
    /** From the narrowest. A term with a CAS number is a substance, and what is listed under it is no member of it. */
    analyteGroups: memoise((written) =>
      (analytes?.lineage(bareAnalyte(written)) ?? []).slice(1).flatMap(({ name, cas }) => (cas ? [] : [analyte(name)])),
    ),
    food: (attributeKey: string, value: AttributeValue) =>
      attributes.valueKey(attributeKey, namesOf(attributeKey, value)[0]!),
    /** The food's own key, and then its groups', from the narrowest. */
    foodLineage: (attributeKey: string, value: AttributeValue) =>
      namesOf(attributeKey, value).map((name) => attributes.valueKey(attributeKey, name)),
  };
}
