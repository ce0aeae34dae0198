import { plainForms } from '../../text/fold.ts';
import { memoise } from '../../text/memo.ts';
import { ANIMAL_FOODS } from './animal-foods.ts';
import type { FoodClass, FoodGroup } from './food-groups.ts';
import { entriesOf, lazily } from './lists.ts';
import { PLANT_FOODS } from './plant-foods.ts';
import { simplified } from './simplified.ts';

/** A `vague` word, such as "meat" in "crab meat", counts only where a name has no other. */
export type FoodWords = Partial<Record<FoodGroup, { fresh?: string; processed?: string; vague?: string }>>;

/** Model-labelled. Wherever one of these stands, the food is processed. */
const PROCESSING = `processed, proc, frozen, canned, tinned, tin, jarred, bottled, dried, sundried, dehydrated, cooked, baked, boiled, fried, roast,
  roasted, grilled, smoked, cured, salted, pickled, preserved, fermented, marinated, breaded, battered, candied, corned,
  condensed, evaporated, instant, prepared, ready to eat, uht, ground, milled, powder, powdered, paste, puree, pureed,
  concentrate, extract, flake, rolled, product, prod, nugget, pate, curry, juice, 制品, 加工, 冻, 罐头, 罐装, 干, 脱水, 熟, 烤, 炸, 炒, 熏, 腌, 腊, 卤,
  渍, 发酵, 灭菌, 调制, 即食, 方便, 粉, 泥, 汤`;
/** What follows one of these describes the food, as in "tuna in oil". */
const BREAKS = new Set([
  ',',
  ';',
  ':',
  '(',
  ')',
  '[',
  ']',
  '【',
  '】',
  '-',
  'with',
  'without',
  'in',
  'for',
  'from',
  'except',
]);
const TOKEN = /[a-z]+|\p{Script=Han}|[,;:()[\]【】]|(?<= )-|-(?= )/gu;
/** What the food is not, as in "gluten-free" and (草莓除外). */
const EXCLUDED = /\b[a-z]+[- ]free\b(?![- ]range)|\([^()]*除外\)/g;
const LONGEST_NAME = 200;
const LONGEST_TERM = 5;

/** One form for singular and plural. It need not be a word. */
const stem = (word: string) =>
  word
    .replace(/(?<=lea|loa)ves$/, 'f')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=o|ch|sh|x|ss)e$/, '')
    .replace(/(?<=..)(?:ie|y)$/, 'i');

function tokensOf(name: string): string[] {
  const spaced = plainForms(name.slice(0, LONGEST_NAME)).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  const plain = simplified(spaced.toLowerCase()).replace(EXCLUDED, '');
  return (
    plain
      .normalize('NFD')
      .replace(/\p{M}|'/gu, '')
      .match(TOKEN) ?? []
  ).map(stem);
}

interface Term {
  food?: FoodClass;
  isVague?: boolean;
  isProcessing?: boolean;
}

const terms = lazily(() => {
  const index = new Map<string, Term>();
  const add = (list: string | undefined, term: Term) => {
    for (const key of entriesOf(list).map((entry) => tokensOf(entry).join(' ')))
      index.set(key, { ...index.get(key), ...term });
  };
  for (const [name, words] of Object.entries({ ...PLANT_FOODS, ...ANIMAL_FOODS })) {
    const group = name as FoodGroup;
    add(words.fresh, { food: { group, state: 'fresh' } });
    add(words.processed, { food: { group, state: 'processed' } });
    add(words.vague, { food: { group, state: 'fresh' }, isVague: true });
  }
  add(PROCESSING, { isProcessing: true });
  return index;
});

interface Match extends Term {
  key: string;
  /** How many breaks stand before it. */
  part: number;
}

/** The listed terms in a name, last first. The longest term wins, so "sweet corn" is never "corn". */
function matchesIn(tokens: string[]): Match[] {
  const matches: Match[] = [];
  for (let end = tokens.length; end > 0; end--) {
    for (let start = Math.max(0, end - LONGEST_TERM); start < end; start++) {
      const key = tokens.slice(start, end).join(' ');
      const term = terms().get(key);
      if (!term) continue;
      matches.push({ ...term, key, part: tokens.slice(0, start).filter((token) => BREAKS.has(token)).length });
      end = start + 1;
    }
  }
  return matches;
}

/** Catalogues put the noun first: "Pepper, black" is "black pepper". */
function inverted(tokens: string[], head: Match): FoodClass | undefined {
  const after = tokens.filter((token, at) => /^[,(]$/.test(tokens[at - 1] ?? '') && /^[a-z]/.test(token));
  return after.map((word) => terms().get(`${word} ${head.key}`)?.food).find(Boolean);
}

/**
 * A food's group and state, from its name in English or Chinese. The head noun decides: the last food word before any
 * comma, bracket or "with". A food for infants, or a supplement, is that whatever it is made of.
 */
export const classifyFood = memoise((name): FoodClass | null => {
  const tokens = tokensOf(name);
  const matches = matchesIn(tokens);
  const foods = matches.filter(({ food }) => food);
  const head =
    foods.find(({ food }) => food!.group === 'infant and special foods') ??
    foods.sort((a, b) => Number(a.isVague ?? false) - Number(b.isVague ?? false) || a.part - b.part)[0];
  if (!head) return null;
  const { group, state } = inverted(tokens, head) ?? head.food!;
  return { group, state: matches.some(({ isProcessing }) => isProcessing) ? 'processed' : state };
});
