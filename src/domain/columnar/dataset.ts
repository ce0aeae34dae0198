import { readPlainNumber } from '../../text/numbers.ts';
import { type HarmColumns, harmColumns } from '../harm/columns.ts';
import type { AttributeType } from '../records.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import { DERIVED_TYPES } from '../samples/derived.ts';
import type { Rules } from '../samples/rules.ts';
import { countNonDetects } from './panels.ts';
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

export function buildDataset(table: SampleTable, names: readonly AttributeName[], rules: Rules): Dataset {
  const attributes: Attribute[] = [];
  function add({ key, name, type }: AttributeName, column: Column | undefined, derived: boolean) {
    if (!column || attributes.some((attribute) => attribute.key === key)) return;
    const { recode, ...merged } = mergeSpellings(column, usesOf(column), (spelling) => {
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
  return { ...merged, harm: harmColumns(merged, rules), scope: scopeOf(merged, rules) };
}

function mergeAnalytes(table: SampleTable, { nameAnalyte }: Rules): Dataset['analytes'] {
  const { analytes, panels } = table;
  const uses = usesOf(analytes);
  for (const [test, count] of countNonDetects(table).entries()) uses[panels.tests.analyte[test]!]! += count;
  const { recode, ...merged } = mergeSpellings(analytes, uses, (value) => ({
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

function usesOf({ values, codes }: Column): Int32Array {
  const uses = new Int32Array(values.length);
  for (let row = 0; row < codes.length; row++) if (codes[row] !== MISSING) uses[codes[row]!]!++;
  return uses;
}

/** A merged value is shown in its commonest spelling. `recode` turns the spellings' codes into the merged values'. */
function mergeSpellings(
  column: Column,
  uses: Int32Array,
  identify: (spelling: AttributeValue) => { key: string; value: AttributeValue },
) {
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
    recode: (codes: Int32Array) =>
      merged.size === column.values.length ? codes : codes.map((code) => newCodes[code] ?? MISSING),
  };
}
