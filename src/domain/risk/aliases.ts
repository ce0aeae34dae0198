// Generations and corrections store names as they were at the time. These functions apply aliases added since.
import type { Rules } from '../samples/rules.ts';
import type { Change, RiskScheme } from './scheme.ts';

/** Gives each item its new key. If another item already has that key, it keeps the old one and no longer matches. */
function rekeyed<Item extends { key: string }>(items: Item[], newKeyOf: (key: string) => string): Item[] {
  const taken = new Set(items.map(({ key }) => key));
  return items.map((item) => {
    const key = newKeyOf(item.key);
    if (taken.has(key)) return item;
    taken.add(key);
    return { ...item, key };
  });
}

export function underAliases(scheme: RiskScheme, rules: Rules): RiskScheme {
  const attributes = scheme.attributes.map((attribute) => {
    const newKeyOf = (key: string) => rules.attributes.valueKey(attribute.key, key);
    const isAliased = attribute.type === 'category' && rules.attributes.hasAliases(attribute.key);
    return isAliased ? { ...attribute, values: rekeyed(attribute.values, newKeyOf) } : attribute;
  });
  return { ...scheme, attributes, analytes: rekeyed(scheme.analytes, (key) => rules.nameAnalyte(key).key) };
}

export function changeUnderAliases(change: Change, rules: Rules): Change {
  if ('analyte' in change) return { ...change, analyte: rules.nameAnalyte(change.analyte).key };
  if ('sample' in change || typeof change.value === 'number') return change;
  return { ...change, value: rules.attributes.valueKey(change.attribute, change.value) };
}
