import { distance } from 'fastest-levenshtein';
import type { Attribute } from '../../domain/columnar/dataset.ts';
import type { SampleTable } from '../../domain/columnar/sample-table.ts';
import { areKnownApart } from '../../domain/knowledge/known-apart.ts';
import type { AttributeType } from '../../domain/records.ts';
import type { AttributeRules } from '../../domain/samples/attributes.ts';
import { foldText } from '../../text/fold.ts';
import type { BatchAnswer } from './schemas.ts';

export type KnownValues = Pick<Attribute, 'key' | 'keys' | 'values'>;

const MOST_LISTED = 20;
const MOST_COMPARISONS = 200_000;

const sortedLetters = (text: string) => [...text].sort().join('');

/** A slip of the keyboard apart. Another first letter, digit or Chinese character makes another thing, not a slip. */
function isNear(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  if (a[0] !== b[0] || shorter < 2 || shorter > 100 || Math.abs(a.length - b.length) > 2) return false;
  const edits = distance(a, b);
  if (edits > 2 || a.replace(/\D/g, '') !== b.replace(/\D/g, '')) return false;
  if (/\p{Script=Han}/u.test(a)) return edits === 1 && a.length !== b.length;
  return shorter >= 4 && (edits === 1 ? shorter >= 5 || a.length !== b.length : sortedLetters(a) === sortedLetters(b));
}

/** The categories' values that the program has not seen, each with the earlier ones that look like it. */
export function newValuesIn(
  tables: SampleTable[],
  types: Record<string, AttributeType>,
  known: KnownValues[],
  rules: AttributeRules,
): BatchAnswer['newValues'] {
  const categories = Object.keys(types).filter((name) => types[name] === 'category');
  return categories.flatMap((attribute) => {
    const key = rules.key(attribute);
    const held = known.find((values) => values.key === key);
    const seen = new Map(held?.keys.map((valueKey, code) => [valueKey, String(held.values[code])]));
    const spellings = new Set(tables.flatMap(({ attributes }) => attributes.get(key)?.values ?? []));
    const fresh: string[] = [];
    for (const spelling of spellings) {
      const valueKey = rules.valueKey(key, spelling);
      if (seen.has(valueKey)) continue;
      fresh.push(valueKey);
      seen.set(valueKey, String(spelling));
    }
    if (fresh.length === 0) return [];

    // Not the keys: a country's is its code.
    const others = [...seen.values()].map((value) => ({ value, folded: foldText(value) }));
    const first = others.length - fresh.length;
    const compared = Math.ceil(MOST_COMPARISONS / others.length);
    const values = fresh.slice(0, Math.max(MOST_LISTED, compared)).map((valueKey, index) => ({
      value: seen.get(valueKey)!,
      near: others
        .filter(({ folded }, at) => at < first + index && isNear(others[first + index]!.folded, folded))
        .filter(({ value }) => !areKnownApart(value, seen.get(valueKey)!))
        .slice(0, 3)
        .map(({ value }) => value),
    }));
    values.sort((a, b) => Math.sign(b.near.length) - Math.sign(a.near.length));
    return [{ attribute, count: fresh.length, values: values.slice(0, MOST_LISTED) }];
  });
}
