import { addTo } from '../../numeric/lists.ts';
import { memoise } from '../../text/memo.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import type { LimitKeys } from '../samples/limit-names.ts';
import type { Portion } from './tables.ts';

/** For each of a food's names, from its own to its widest group's: the rows under that name. */
export type PortionFinder = (attributeKey: string, food: AttributeValue) => Portion[][];

/** Foods meet the table's as they meet those of a table of limits. */
export function createPortionFinder(portions: readonly Portion[] | undefined, keys: LimitKeys): PortionFinder {
  const finderFor = memoise((attributeKey) => {
    const byFood = new Map<string, Portion[]>();
    for (const portion of portions ?? []) addTo(byFood, keys.food(attributeKey, portion.food), portion);
    return memoise((food) =>
      keys.foodLineage(attributeKey, food).flatMap((key) => (byFood.has(key) ? [byFood.get(key)!] : [])),
    );
  });
  return (attributeKey, food) => (portions ? finderFor(attributeKey)(String(food)) : []);
}
