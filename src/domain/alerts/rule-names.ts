// A rule with a misspelt name would match nothing, and nobody would know.
import { distance } from 'fastest-levenshtein';
import { type Message, say, together } from '../../messages/index.ts';
import { foldText } from '../../text/fold.ts';
import { nearestNames } from '../../text/nearest.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { substanceNames } from '../knowledge/substances.ts';
import type { Rules } from '../samples/rules.ts';
import type { ResultRule } from './settings.ts';

/** A slip of a letter, or of two in a long name. Other digits make another substance. */
function isSlip(written: string, name: string): boolean {
  const [a, b] = [foldText(written), foldText(name)];
  const isNear =
    distance(a, b) <= (a.length >= 6 ? 2 : Number(a.length >= 3)) || [...a].sort().join() === [...b].sort().join();
  return isNear && a.replace(/\D/g, '') === b.replace(/\D/g, '');
}

/** A rule may watch for what has not been seen yet, so only a near miss is a fault. A new program has no dataset. */
export function checkRuleNames(
  named: [string, ResultRule][],
  rules: Rules,
  aliases: Record<string, string>,
  dataset?: Dataset,
) {
  const faults: Message[] = [];
  const warnings: Message[] = [];
  const own = (dataset?.analytes.values ?? []).map(String);
  const known = [
    ...new Set([
      ...own,
      ...rules.limits.map(({ analyte }) => analyte),
      ...Object.entries(aliases).flat(),
      ...substanceNames().flat(),
    ]),
  ];
  const keysOf = (names: string[]) => new Set(names.map((name) => rules.nameAnalyte(name).key));
  const [ownKeys, knownKeys] = [keysOf(own), keysOf(known)];
  const hasSamples = Boolean(dataset?.table.count);
  function warn(rule: string, name: string, names: string[]): void {
    const nearest = nearestNames(name, names);
    warnings.push(
      together(say('rule-matches-nothing', { rule, name }), nearest.length > 0 && say('nearest-names', { nearest })),
    );
  }

  for (const [rule, { analytes, attributes }] of named) {
    for (const name of analytes ?? []) {
      const { key } = rules.nameAnalyte(name);
      const slips = knownKeys.has(key) ? [] : known.filter((other) => isSlip(name, other));
      if (slips.length > 0)
        faults.push(say('rule-misspelt', { rule, name, nearest: nearestNames(name, slips, 1)[0]! }));
      else if (!ownKeys.has(key) && (hasSamples || !knownKeys.has(key))) warn(rule, name, own);
    }
    for (const [name, values] of hasSamples ? Object.entries(attributes ?? {}) : []) {
      const attribute = dataset!.attributes.find(({ key }) => key === rules.attributes.key(name));
      // A patch removes an attribute with null.
      if (!values || attribute?.type === 'number') continue;
      if (!attribute)
        warn(
          rule,
          name,
          dataset!.attributes.map((other) => other.name),
        );
      for (const value of values) {
        if (attribute && !attribute.keys.includes(rules.attributes.valueKey(attribute.key, value)))
          warn(rule, value, attribute.values.map(String));
      }
    }
  }
  return { faults, warnings };
}
