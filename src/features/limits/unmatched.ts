import { distance } from 'fastest-levenshtein';
import { areKnownApart } from '../../domain/knowledge/known-apart.ts';
import type { LegalLimit } from '../../domain/samples/legal-limits.ts';
import { ANY_ANALYTE, type LimitKeys } from '../../domain/samples/limit-names.ts';

/** The names that a program's samples have. Foods are by the key of their attribute. */
export interface ProgramNames {
  analytes: string[];
  foods: { attribute: string; values: string[] }[];
}

const MOST_NEAR = 3;
/** A table's later names get no near matches once this is spent. */
const MOST_COMPARISONS = 10_000_000;
const LONGEST_COMPARED = 200;
const HAN = /\p{Script=Han}/u;

/** How unlike two keys are, or null if one could not be meant for the other. */
function gapBetween(wanted: string, other: string, edits: number, shortest: number): number | null {
  const extra = Math.abs(wanted.length - other.length);
  const gap = extra <= edits ? distance(wanted, other) : Number.POSITIVE_INFINITY;
  if (gap <= edits) return gap;
  const [short, long] = wanted.length < other.length ? [wanted, other] : [other, wanted];
  return short.length >= shortest && long.includes(short) ? edits + extra : null;
}

/** Names a slip of the keyboard away, then those that hold the key or that it holds. `names` are by their keys. */
function nearNames(written: string, key: string, names: ReadonlyMap<string, string>): string[] {
  const wanted = key.slice(0, LONGEST_COMPARED);
  const edits = wanted.length < 3 ? 0 : wanted.length < 5 ? 1 : wanted.length < 12 ? 2 : 3;
  // One Chinese character says as much as several letters.
  const shortest = HAN.test(wanted) ? 1 : 3;
  const near: { name: string; gap: number }[] = [];
  for (const [other, name] of names) {
    const gap = gapBetween(wanted, other, edits, shortest);
    if (gap !== null && !areKnownApart(written, name)) near.push({ name, gap });
  }
  return near
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_NEAR)
    .map(({ name }) => name);
}

export function createNameMatcher(names: ProgramNames, keys: LimitKeys) {
  const analytes = new Map(names.analytes.map((name) => [keys.analyte(name), name]));
  const foodsByAttribute = names.foods.map(({ attribute, values }) => ({
    attribute,
    foods: new Map(values.map((value) => [keys.food(attribute, value), value])),
    reached: new Set(values.flatMap((value) => keys.foodLineage(attribute, value))),
  }));
  const analyteGroups = new Set(names.analytes.flatMap(keys.analyteGroups));
  const known = {
    analyte: (name: string) => analytes.has(keys.analyte(name)) || analyteGroups.has(keys.analyte(name)),
    food: (name: string) => foodsByAttribute.some(({ attribute, reached }) => reached.has(keys.food(attribute, name))),
  };

  /** The table's names that no sample has, in the table's order, and the program's names that are like them. */
  function findUnmatched(limits: readonly LegalLimit[]) {
    const unmatched = {
      analytes: [...new Set(limits.map(({ analyte }) => analyte))].filter(
        (name) => name !== ANY_ANALYTE && !known.analyte(name),
      ),
      foods: [...new Set(limits.flatMap(({ food }) => food ?? []))].filter((name) => !known.food(name)),
    };
    const nearTo = (written: string[], keyOf: (name: string) => string, among: Map<string, string>) =>
      written
        .slice(0, Math.floor(MOST_COMPARISONS / among.size))
        .map((name) => ({ name, near: nearNames(name, keyOf(name), among) }))
        .filter(({ near }) => near.length > 0);
    const allFoods = new Map(foodsByAttribute.flatMap(({ foods }) => [...foods]));
    const nearMatches = {
      analytes: nearTo(unmatched.analytes, keys.analyte, analytes),
      foods: nearTo(unmatched.foods, (name) => keys.food('', name), allFoods),
    };
    return { unmatched, nearMatches };
  }

  return { known, findUnmatched };
}
