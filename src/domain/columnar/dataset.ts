import { readPlainNumber } from '../../text/numbers.ts';
import type { AttributeType } from '../records.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import { DERIVED_TYPES } from '../samples/derived.ts';
import type { Rules } from '../samples/rules.ts';
import { type Column, MISSING, type SampleTable } from './sample-table.ts';

export interface AttributeName {
  key: string;
  name: string;
  type: AttributeType;
}

/** A column in which the spellings of one value have one code. */
export interface MergedColumn extends Column {
  keys: string[];
}

export interface Attribute extends AttributeName, MergedColumn {
  derived: boolean;
}

/** A table, with its names and values merged under a program's rules. */
export interface Dataset {
  table: SampleTable;
  attributes: Attribute[];
  analytes: MergedColumn;
}

export function buildDataset(table: SampleTable, names: readonly AttributeName[], rules: Rules): Dataset {
  const attributes: Attribute[] = [];
  function add({ key, name, type }: AttributeName, column: Column | undefined, derived: boolean) {
    if (!column || attributes.some((attribute) => attribute.key === key)) return;
    const merged = mergeSpellings(column, (spelling) => {
      const value = rules.attributes.alias(key, spelling) ?? spelling;
      const number = type === 'number' ? numberIn(value) : null;
      return number === null
        ? { key: rules.attributes.valueKey(key, spelling), value: String(value) }
        : { key: String(number), value: number };
    });
    attributes.push({ key, name, type, derived, ...merged });
  }
  for (const name of names) add(name, table.attributes.get(name.key), false);
  for (const [name, type] of Object.entries(DERIVED_TYPES))
    add({ key: name, name, type }, table.derived.get(name), true);
  const analytes = mergeSpellings(table.analytes, (value) => ({ key: rules.nameAnalyte(String(value)).key, value }));
  return { table, attributes, analytes };
}

export const findAttribute = ({ attributes }: Pick<Dataset, 'attributes'>, key: string) =>
  attributes.find((attribute) => attribute.key === key);

/** A sample's value of an attribute, or null if it has none. */
export function attributeAt(dataset: Pick<Dataset, 'attributes'>, key: string, row: number): AttributeValue | null {
  const column = findAttribute(dataset, key);
  return column?.values[column.codes[row]!] ?? null;
}

export function numberIn(value: AttributeValue): number | null {
  return typeof value === 'number' ? value : readPlainNumber(value);
}

/** A merged value is shown in its commonest spelling. */
function mergeSpellings(
  column: Column,
  identify: (spelling: AttributeValue) => { key: string; value: AttributeValue },
): MergedColumn {
  const uses = new Int32Array(column.values.length);
  const { codes } = column;
  for (let row = 0; row < codes.length; row++) if (codes[row] !== MISSING) uses[codes[row]!]!++;

  const merged = new Map<string, { code: number; value: AttributeValue; uses: number }>();
  const newCodes = column.values.map((spelling, code) => {
    const { key, value } = identify(spelling);
    const best = merged.get(key) ?? { code: merged.size, value, uses: 0 };
    merged.set(key, uses[code]! > best.uses ? { code: best.code, value, uses: uses[code]! } : best);
    return best.code;
  });
  return {
    keys: [...merged.keys()],
    values: [...merged.values()].map(({ value }) => value),
    codes: merged.size === column.values.length ? codes : codes.map((code) => newCodes[code] ?? MISSING),
  };
}
