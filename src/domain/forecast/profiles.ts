import type { AttributeValue } from '../samples/attributes.ts';
import type { Attribute, Dataset } from '../table/dataset.ts';
import { MISSING } from '../table/sample-table.ts';
import type { Design } from './design.ts';
import { foodWords, strategyOf } from './implied.ts';

/** A value that the history does not have. */
export const UNSEEN = -2;

/** Samples as they are known before the laboratory. */
export interface Profiles {
  day: Int32Array;
  /** For each of the design's categories: codes in the history's vocabulary, MISSING or UNSEEN. */
  codes: Int32Array[];
  /** For each of its numbers, with NaN for a missing one. */
  numbers: Float64Array[];
}

/** The values that a history knows. This is part of a stored format. */
export interface Vocabulary {
  /** For each category, the keys of its values. */
  keys: string[][];
  /** How each food is spelled. */
  foods: AttributeValue[];
}

function findAttribute({ attributes }: Dataset, key: string): Attribute | undefined {
  return attributes.find((attribute) => attribute.key === key);
}

/** The dataset's column for each category. `spell` names each food. */
export function categoryColumns(design: Design, dataset: Dataset, spell = (food: Attribute) => food.values) {
  const food = design.food === null ? undefined : findAttribute(dataset, design.categories[design.food]!.key);
  const implied = [strategyOf(dataset.table), ...(food ? foodWords({ ...food, values: spell(food) }) : [])];
  const attributes = [...dataset.attributes, ...implied];
  return design.categories.map(({ key }) => findAttribute({ ...dataset, attributes }, key));
}

export function numberColumns(design: Design, dataset: Dataset): Float64Array[] {
  return design.numbers.map(({ key }) => {
    const column = findAttribute(dataset, key);
    return new Float64Array(dataset.table.count).map((_, row) => {
      const value = column?.values[column.codes[row]!];
      return typeof value === 'number' ? value : Number.NaN;
    });
  });
}

/** Gives a function that reads any samples in a history's terms. `keyToday` follows aliases that were set since. */
export function profileReader(
  design: Design,
  { keys, foods }: Vocabulary,
  keyToday = (_attribute: string, key: string) => key,
) {
  const known = design.categories.map(({ key: attribute }, index) => {
    const codes = new Map(keys[index]!.map((key, code) => [key, code]));
    for (const [code, key] of keys[index]!.entries()) {
      if (!codes.has(keyToday(attribute, key))) codes.set(keyToday(attribute, key), code);
    }
    return codes;
  });
  // A known food keeps its words, however it is spaced this time.
  const spell = ({ keys, values }: Attribute) =>
    values.map((value, code) => foods[known[design.food!]!.get(keys[code]!) ?? UNSEEN] ?? value);

  return (dataset: Dataset): Profiles => ({
    day: dataset.table.samples.day,
    codes: categoryColumns(design, dataset, spell).map((column, index) => {
      if (!column) return new Int32Array(dataset.table.count).fill(MISSING);
      const codes = column.keys.map((key) => known[index]!.get(key) ?? UNSEEN);
      return column.codes.map((code) => (code === MISSING ? MISSING : codes[code]!));
    }),
    numbers: numberColumns(design, dataset),
  });
}
