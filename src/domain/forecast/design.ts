// Chooses the attributes that a forecast uses. `FeatureSpec` is part of a stored format.

import { type Sentence, say } from '../../messages/index.ts';
import type { Attribute, Dataset } from '../columnar/dataset.ts';
import { MISSING } from '../columnar/sample-table.ts';
import type { Rules } from '../samples/rules.ts';
import { chooseGroupings, FOOD_CLASSES, type Groupings } from './groupings.ts';
import { foodWords, strategyOf } from './implied.ts';
import { findLeaks } from './leakage.ts';

export interface Input {
  key: string;
  name: string;
}

export interface Category extends Input {
  observer: boolean;
  /** It is a word of the food's name. */
  ofFood: boolean;
}

export interface FeatureSpec extends Groupings {
  categories: Category[];
  numbers: Input[];
  /** Indices into `categories`, or null where the program has none. `family` is the first word of the food's name. */
  food: number | null;
  family: number | null;
  origin: number | null;
}

export interface Exclusion {
  attribute: string;
  reason: Sentence;
}

const MAX_ATTRIBUTES = 40;

function recordedCount({ codes }: Attribute, rows: Int32Array): number {
  let count = 0;
  for (const row of rows) if (codes[row] !== MISSING) count++;
  return count;
}

/** `rows` are the samples to learn from. */
export function chooseDesign(dataset: Dataset, rows: Int32Array, { attributes: rules }: Rules) {
  const playing = (among: Attribute[], role: 'food' | 'origin' | 'producer') =>
    rules.playing(among, role).filter(({ key, type }) => type === 'category' && !rules.observers.has(key));
  const varies = ({ codes }: Attribute) => rows.some((row) => codes[row] !== codes[rows[0]!]);
  const varying = [...dataset.attributes, strategyOf(dataset.table)].filter(varies);
  const named = new Set((['food', 'origin', 'producer'] as const).flatMap((role) => playing(varying, role)));
  for (const one of varying) if (one.derived && FOOD_CLASSES.includes(one.key)) named.add(one);
  const leaks = findLeaks(dataset.table, rows, varying, named);

  const priority = new Map(varying.map((one) => [one, named.has(one) ? rows.length + 1 : recordedCount(one, rows)]));
  const ranked = varying.filter((one) => !leaks.has(one)).sort((a, b) => priority.get(b)! - priority.get(a)!);
  const used = ranked.slice(0, MAX_ATTRIBUTES);
  const tooMany = say('too-many-attributes-to-forecast', { most: MAX_ATTRIBUTES });
  const excluded: Exclusion[] = [
    ...[...leaks].map(([{ name }, reason]) => ({ attribute: name, reason })),
    ...ranked.slice(MAX_ATTRIBUTES).map(({ name }) => ({ attribute: name, reason: tooMany })),
  ];

  const isCategory = ({ key, type }: Attribute) => type === 'category' || rules.observers.has(key);
  const [food] = playing(used, 'food');
  // A country tells more than "imported".
  const [origin] = playing(used, 'origin').sort((a, b) => b.keys.length - a.keys.length);
  const words = food ? foodWords(food) : [];
  const categories = [...used.filter(isCategory), ...words];
  const indexOf = (attribute?: Attribute) => (attribute ? categories.indexOf(attribute) : null);
  const inputs = {
    categories: categories.map((one) => ({
      key: one.key,
      name: one.name,
      observer: rules.observers.has(one.key),
      ofFood: words.includes(one),
    })),
    numbers: used.filter((one) => !isCategory(one)).map(({ key, name }) => ({ key, name })),
    food: indexOf(food),
    family: indexOf(words[0]),
    origin: indexOf(origin),
  };
  const design: FeatureSpec = { ...inputs, ...chooseGroupings(inputs) };
  return { design, excluded };
}
