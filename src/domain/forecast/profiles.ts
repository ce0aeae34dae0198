import { type Attribute, type Dataset, findAttribute } from '../columnar/dataset.ts';
import { MISSING } from '../columnar/sample-table.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import type { FeatureSpec } from './design.ts';
import { FOOD_CLASSES } from './groupings.ts';
import { foodWords, strategyOf } from './implied.ts';

/** A value that the history does not have. */
export const UNSEEN = -2;

/** What is known of samples before they are tested. */
export interface Profiles {
  day: Int32Array;
  /** For each of the design's categories: codes in the history's vocabulary, MISSING or UNSEEN. */
  codes: Int32Array[];
  /** For each of its numbers, with NaN for a missing one. */
  numbers: Float64Array[];
}

/** The attribute values that occur in a history. This is part of a stored format. */
export interface Vocabulary {
  /** For each category, the keys of its values. */
  keys: string[][];
  /** How each food is spelled. */
  foods: AttributeValue[];
  /** For each category, each sample's value. */
  codes: Int32Array[];
}

/** The dataset's column for each category. `spell` names each food. */
export function categoryColumns(design: FeatureSpec, dataset: Dataset, spell = (food: Attribute) => food.values) {
  const food = design.food === null ? undefined : findAttribute(dataset, design.categories[design.food]!.key);
  const implied = [strategyOf(dataset.table), ...(food ? foodWords({ ...food, values: spell(food) }) : [])];
  const attributes = [...dataset.attributes, ...implied];
  return design.categories.map(({ key }) => findAttribute({ attributes }, key));
}

export function numberColumns(design: FeatureSpec, dataset: Dataset): Float64Array[] {
  return design.numbers.map(({ key }) => {
    const column = findAttribute(dataset, key);
    return new Float64Array(dataset.table.count).map((_, row) => {
      const value = column?.values[column.codes[row]!];
      return typeof value === 'number' ? value : Number.NaN;
    });
  });
}

/** Returns a function that encodes samples with a history's codes. `keyToday` applies aliases added since training. */
export function profileReader(
  design: FeatureSpec,
  { keys, foods, codes: ofHistory }: Vocabulary,
  keyToday = (_attribute: string, key: string) => key,
) {
  const known = design.categories.map(({ key: attribute }, index) => {
    const codes = new Map(keys[index]!.map((key, code) => [key, code]));
    for (const [code, key] of keys[index]!.entries()) {
      if (!codes.has(keyToday(attribute, key))) codes.set(keyToday(attribute, key), code);
    }
    return codes;
  });
  // A known food is spelled as in the history, so that it splits into the same words.
  const spell = ({ keys, values }: Attribute) =>
    values.map((value, code) => foods[known[design.food!]!.get(keys[code]!) ?? UNSEEN] ?? value);

  // For the same reason, it has the group and state that it has there.
  const classes = design.categories.flatMap(({ key }, category) => (FOOD_CLASSES.includes(key) ? category : []));
  const sampleOfFood = new Int32Array(foods.length).fill(MISSING);
  ofHistory[design.food ?? -1]?.forEach((food, sample) => {
    if (food !== MISSING) sampleOfFood[food] = sample;
  });

  return (dataset: Dataset): Profiles => {
    const codes = categoryColumns(design, dataset, spell).map((column, index) => {
      if (!column) return new Int32Array(dataset.table.count).fill(MISSING);
      const [merged, spelled] = [column, column.spellings].map((one) => one?.keys.map((key) => known[index]!.get(key)));
      // A history from before countries were merged has a code for each of their names.
      return column.codes.map((code, row) =>
        code === MISSING ? MISSING : (spelled?.[column.spellings!.codes[row]!] ?? merged![code] ?? UNSEEN),
      );
    });
    for (const [row, food] of codes[design.food ?? -1]?.entries() ?? []) {
      for (const one of classes) codes[one]![row] = ofHistory[one]![sampleOfFood[food] ?? MISSING] ?? codes[one]![row]!;
    }
    return { day: dataset.table.samples.day, codes, numbers: numberColumns(design, dataset) };
  };
}
