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
  /** What a segment's rates are compared with. Against the program's, a column tells the whole risk, which trees need. */
  comparedWith: 'program' | 'wider';
}

export const FOOD_CLASSES = ['food_group', 'food_state'];
export const COMPARISONS: Measure[] = ['failures', 'recentFailures', 'closeness', 'hazard', 'excess'];
/** A new food or pair is a risk in itself. The count of any other single value mostly reveals the date. */
export const WITH_COUNT: Measure[] = [...COMPARISONS, 'samples'];
const MAX_PARTNERS = 16;

/** The grouping that one is shrunk toward, or none for the whole program. */
export function widerOf({ groupings, wider }: Groupings, grouping: number[]): number[] {
  return groupings[wider[groupings.indexOf(grouping)] ?? -1] ?? [];
}

/** A food inherits from its group and state. Any other value has a record with each food, and an origin with each group. */
export function chooseGroupings({ categories, food, family, origin }: Omit<FeatureSpec, keyof Groupings>): Groupings {
  const chosen: Groupings = { groupings: [], wider: [], measures: [], comparedWith: 'program' };
  function add(grouping: number[], wider: number | null, measures: Measure[]): number {
    chosen.wider.push(wider);
    chosen.measures.push(measures);
    return chosen.groupings.push(grouping) - 1;
  }
  for (const one of categories.keys()) add([one], null, one === food || one === family ? WITH_COUNT : COMPARISONS);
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
    if (origin !== null) add([group, origin], group, WITH_COUNT);
  }
  for (const partner of partners) add([family!, partner], ofFood, WITH_COUNT);
  if (origin !== null) add([food, origin], ofFood, WITH_COUNT);
  return chosen;
}
