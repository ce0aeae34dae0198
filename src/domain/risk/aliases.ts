// Generations and corrections store names as they were at the time. These functions apply the merges made since.
import { addTo } from '../../numeric/lists.ts';
import { type Dataset, findAttribute } from '../columnar/dataset.ts';
import { createRules, type RuleSettings, type Rules } from '../samples/rules.ts';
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

/** The aliases of an earlier time. An alias's target may have been renamed since, so a name is traced by its spellings. */
export function traceAliases({ attributes = {}, analyteAliases = {} }: RuleSettings, today: Rules) {
  let earlier: Rules | undefined;
  function trace(aliases: Record<string, string>, keyOf: (rules: Rules, spelling: string) => string) {
    const later = new Map<string, string[]>();
    for (const spelling of Object.keys(aliases).sort()) {
      earlier ??= createRules({ attributes, analyteAliases }, [], today.reference);
      const [then, now] = [keyOf(earlier, spelling), keyOf(today, spelling)];
      if (then !== now) addTo(later, then, now);
    }
    return later;
  }
  const values = Object.entries(attributes).map(([name, { aliases = {} }]) => {
    const key = today.attributes.key(name);
    return [key, trace(aliases, (rules, spelling) => rules.attributes.valueKey(key, spelling))] as const;
  });
  return { values: new Map(values), analytes: trace(analyteAliases, (rules, name) => rules.nameAnalyte(name).key) };
}

type Traced = ReturnType<typeof traceAliases>;

export function underAliases(
  scheme: RiskScheme,
  { attributes: rules, nameAnalyte }: Rules,
  traced?: Traced,
): RiskScheme {
  function rekeyed<Item extends Keyed>(
    items: Item[],
    name: (key: string) => { key: string; spellingKey: string },
    later?: Map<string, string[]>,
  ): Item[] {
    const keys = newKeys(items, (key) => name(key).key);
    const spellings = scheme.mergesNames ? [] : newKeys(items, (key) => name(key).spellingKey);
    return items.map((item, index) => ({
      ...item,
      key: keys[index]!,
      spellingKey: spellings[index],
      laterKeys: later?.get(item.key),
    }));
  }
  const attributes = scheme.attributes.map((attribute) => {
    const { key, type, values } = attribute;
    const later = traced?.values.get(key);
    if (type !== 'category' || !(rules.mergesValues(key) || later?.size)) return attribute;
    const name = (value: string) => ({ key: rules.valueKey(key, value), spellingKey: rules.spellingKey(key, value) });
    return { ...attribute, values: rekeyed(values, name, later) };
  });
  return { ...scheme, attributes, analytes: rekeyed(scheme.analytes, nameAnalyte, traced?.analytes) };
}

/** A change keeps to its own name while any sample has that. Otherwise it follows the spellings that were merged into it. */
export function changeUnderAliases(
  change: Change,
  { rules, dataset }: { rules: Rules; dataset: Dataset },
  traced: Traced,
): Change {
  const present = (keys: string[] = [], own: string, later: string[] = []) =>
    [own, ...later].find((key) => keys.includes(key)) ?? own;
  if ('analyte' in change) {
    const own = rules.nameAnalyte(change.analyte).key;
    return { ...change, analyte: present(dataset.analytes.keys, own, traced.analytes.get(change.analyte)) };
  }
  if ('sample' in change || typeof change.value === 'number') return change;
  const { attribute, value } = change;
  const later = traced.values.get(attribute)?.get(value);
  return {
    ...change,
    value: present(findAttribute(dataset, attribute)?.keys, rules.attributes.valueKey(attribute, value), later),
  };
}
