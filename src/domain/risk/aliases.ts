// Generations and corrections store names as they were at the time. These functions apply the merges made since.
import type { Rules } from '../samples/rules.ts';
import type { Change, Keyed, RiskScheme } from './scheme.ts';

/** Each item's new key. If another item already has that key, it keeps the old one and no longer matches. */
function newKeys(items: Keyed[], newKeyOf: (key: string) => string): string[] {
  const taken = new Set(items.map(({ key }) => key));
  return items.map((item) => {
    const key = newKeyOf(item.key);
    if (taken.has(key)) return item.key;
    taken.add(key);
    return key;
  });
}

export function underAliases(scheme: RiskScheme, { attributes: rules, nameAnalyte }: Rules): RiskScheme {
  function rekeyed<Item extends Keyed>(items: Item[], name: (key: string) => Required<Keyed>): Item[] {
    const keys = newKeys(items, (key) => name(key).key);
    const spellings = scheme.mergesNames ? [] : newKeys(items, (key) => name(key).spellingKey);
    return items.map((item, index) => ({ ...item, key: keys[index]!, spellingKey: spellings[index] }));
  }
  const attributes = scheme.attributes.map((attribute) => {
    const { key, type, values } = attribute;
    if (type !== 'category' || !rules.mergesValues(key)) return attribute;
    const name = (value: string) => ({ key: rules.valueKey(key, value), spellingKey: rules.spellingKey(key, value) });
    return { ...attribute, values: rekeyed(values, name) };
  });
  return { ...scheme, attributes, analytes: rekeyed(scheme.analytes, nameAnalyte) };
}

export function changeUnderAliases(change: Change, rules: Rules): Change {
  if ('analyte' in change) return { ...change, analyte: rules.nameAnalyte(change.analyte).key };
  if ('sample' in change || typeof change.value === 'number') return change;
  return { ...change, value: rules.attributes.valueKey(change.attribute, change.value) };
}
