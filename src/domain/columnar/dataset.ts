import { sharedArray } from '../../numeric/arrays.ts';
import { readPlainNumber } from '../../text/numbers.ts';
import { type HarmColumns, harmColumns } from '../harm/columns.ts';
import type { AttributeType } from '../records.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import { DERIVED_TYPES } from '../samples/derived.ts';
import type { Rules } from '../samples/rules.ts';
import { countNonDetects } from './panels.ts';
import type { Picks } from './picks.ts';
import { type Column, MISSING, type SampleTable } from './sample-table.ts';
import { type Scope, scopeOf } from './scope.ts';

export interface AttributeName {
  key: string;
  name: string;
  type: AttributeType;
}

/** A column in which the spellings of one value have one code. */
export interface MergedColumn extends Column {
  keys: string[];
  /** Where the built-in lists merge names: the table's own column, with keys under the program's aliases alone. */
  spellings?: Pick<MergedColumn, 'keys' | 'values' | 'codes'>;
}

export interface Attribute extends AttributeName, MergedColumn {
  derived: boolean;
}

/** A table, with its names and values merged under a program's rules. */
export interface Dataset {
  table: SampleTable;
  attributes: Attribute[];
  /** `codes` has the analyte of each result, and `ofTests` that of each of the panels' tests. */
  analytes: MergedColumn & { ofTests: Int32Array };
  /** Null until a table of doses is loaded. */
  harm: HarmColumns | null;
  scope: Scope;
}

/** A dataset under the same rules, whose table was the first source of the picks that made a new one. */
export interface Earlier {
  dataset: Dataset;
  picks: Picks;
}

/** `earlier` only saves work. */
export function buildDataset(
  table: SampleTable,
  names: readonly AttributeName[],
  rules: Rules,
  earlier?: Earlier,
): Dataset {
  const attributes: Attribute[] = [];
  function add({ key, name, type }: AttributeName, column: Column | undefined, derived: boolean) {
    if (!column || attributes.some((attribute) => attribute.key === key)) return;
    const { recode, ...merged } = mergeSpellings(column, usesOf, (spelling) => {
      const value = rules.attributes.alias(key, spelling) ?? spelling;
      const number = type === 'number' ? numberIn(value) : null;
      return number === null
        ? { key: rules.attributes.valueKey(key, spelling), value: String(value) }
        : { key: String(number), value: number };
    });
    const spellings = rules.attributes.holdsCountries(key)
      ? { ...column, keys: column.values.map((spelling) => rules.attributes.spellingKey(key, spelling)) }
      : undefined;
    attributes.push({ key, name, type, derived, ...merged, codes: recode(column.codes), spellings });
  }
  for (const name of names) add(name, table.attributes.get(name.key), false);
  for (const [name, type] of Object.entries(DERIVED_TYPES))
    add({ key: name, name, type }, table.derived.get(name), true);
  const merged = { table, attributes, analytes: mergeAnalytes(table, rules) };
  return { ...merged, harm: harmColumns(merged, rules, earlier), scope: scopeOf(merged, rules) };
}

function mergeAnalytes(table: SampleTable, { nameAnalyte }: Rules): Dataset['analytes'] {
  const { analytes, panels } = table;
  function countUses(): Int32Array {
    const uses = usesOf(analytes);
    for (const [test, count] of countNonDetects(table).entries()) uses[panels.tests.analyte[test]!]! += count;
    return uses;
  }
  const { recode, ...merged } = mergeSpellings(analytes, countUses, (value) => ({
    key: nameAnalyte(String(value)).key,
    value,
  }));
  const spellings = { ...analytes, keys: analytes.values.map((name) => nameAnalyte(String(name)).spellingKey) };
  return { ...merged, codes: recode(analytes.codes), ofTests: recode(panels.tests.analyte), spellings };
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

/** The key that a value would have in this attribute, as a person typed it. */
export function valueKeyOf({ attributes }: Rules, { key, type }: AttributeName, value: string): string {
  return attributes.valueKey(key, (type === 'number' ? numberIn(value) : null) ?? value);
}

function usesOf({ values, codes }: Column): Int32Array {
  const uses = new Int32Array(values.length);
  for (let row = 0; row < codes.length; row++) if (codes[row] !== MISSING) uses[codes[row]!]!++;
  return uses;
}

/** A merged value is shown in its commonest spelling. `recode` turns the spellings' codes into the merged values'. */
function mergeSpellings(
  column: Column,
  countUses: (column: Column) => Int32Array,
  identify: (spelling: AttributeValue) => { key: string; value: AttributeValue },
) {
  const codeOfKey = new Map<string, number>();
  const shown: AttributeValue[] = [];
  const newCodes = column.values.map((spelling) => {
    const { key, value } = identify(spelling);
    shown.push(value);
    return codeOfKey.get(key) ?? codeOfKey.set(key, codeOfKey.size).size - 1;
  });
  const keys = [...codeOfKey.keys()];
  if (keys.length === shown.length) {
    // One list in two places is sent to a thread, and stored, only once.
    const values = shown.every((value, code) => value === column.values[code]) ? column.values : shown;
    return { keys, values, recode: (codes: Int32Array) => codes };
  }

  const uses = countUses(column);
  const commonest: number[] = [];
  for (const [spelling, code] of newCodes.entries()) {
    if (code === commonest.length || uses[spelling]! > uses[commonest[code]!]!) commonest[code] = spelling;
  }
  function recode(codes: Int32Array): Int32Array {
    const recoded = sharedArray(Int32Array, codes.length);
    for (let row = 0; row < codes.length; row++)
      recoded[row] = codes[row] === MISSING ? MISSING : newCodes[codes[row]!]!;
    return recoded;
  }
  return { keys, values: commonest.map((spelling) => shown[spelling]!), recode };
}
