import type { FeatureSpec } from './design.ts';
import type { Measure } from './segment-stats.ts';

/** The ways of grouping samples whose history is kept. This is part of a stored format. */
export interface Groupings {
  /** Each has one or two categories. The first are each category in turn. */
  groupings: number[][];
  /** For each grouping: the one that its rates are shrunk toward, or null for the whole program. */
  wider: (number | null)[];
  /** For each grouping: its columns. */
  measures: Measure[][];
}

export const FOOD_CLASSES = ['food_group', 'food_state'];
export const COMPARISONS: Measure[] = ['failures', 'recentFailures', 'closeness', 'hazard', 'excess'];
/** A new food is a risk in itself. The count of any other single value mostly reveals the date. */
export const OF_FOOD: Measure[] = [...COMPARISONS, 'samples'];
/** The rest added nothing on earlier years, and pairs are many. */
const OF_PAIR: Measure[] = ['closeness', 'excess', 'samples'];
const MAX_PARTNERS = 16;

/** A food inherits from its group and state, and any other value from its record with the group and with the food. */
export function chooseGroupings({ categories, food, family, origin }: Omit<FeatureSpec, keyof Groupings>): Groupings {
  const chosen: Groupings = { groupings: [], wider: [], measures: [] };
  function add(grouping: number[], wider: number | null, measures: Measure[]): number {
    chosen.wider.push(wider);
    chosen.measures.push(measures);
    return chosen.groupings.push(grouping) - 1;
  }
  for (const one of categories.keys()) add([one], null, one === food || one === family ? OF_FOOD : COMPARISONS);
  if (food === null) return chosen;

  const [group, state] = FOOD_CLASSES.map((name) => categories.findIndex(({ key }) => key === name)) as [
    number,
    number,
  ];
  const partners = [...categories.keys()]
    .filter((one) => ![food, group, state].includes(one) && !categories[one]!.ofFood && !categories[one]!.observer)
    .slice(0, MAX_PARTNERS);
  let ofFood = food;
  if (group >= 0) {
    ofFood = add([food], state >= 0 ? add([group, state], group, COMPARISONS) : group, COMPARISONS);
    for (const partner of partners) add([group, partner], group, OF_PAIR);
  }
  for (const partner of partners) add([family!, partner], ofFood, OF_PAIR);
  if (origin !== null) add([food, origin], ofFood, OF_FOOD);
  return chosen;
}
