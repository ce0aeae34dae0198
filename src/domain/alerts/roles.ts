// What a sample says of its food, producer and lot, leaving out what files write where these are not known.
import { PairNumbers } from '../../numeric/pair-numbers.ts';
import { foldText } from '../../text/fold.ts';
import type { Attribute, Dataset } from '../columnar/dataset.ts';
import { MISSING } from '../columnar/sample-table.ts';
import type { AttributeValue } from '../samples/attributes.ts';
import type { Role } from '../samples/roles.ts';
import type { Rules } from '../samples/rules.ts';

const UNKNOWN = new Set(
  `-, --, /, ?, na, n/a, none, null, unknown, not known, none stated, not stated, not available, unlabelled, 无, 無, 不详, 不詳,
   未知, 未标注, 未标示, 未标识, 未提供, ——, —`
    .split(/,\s*/)
    .map(foldText),
);

export const isUnknown = (valueKey: string) => UNKNOWN.has(valueKey);

export interface RoleValue {
  name: string;
  key: string;
  value: AttributeValue;
  /** Values with the same key have the same number, from 0. */
  number: number;
}

/** Reads the most specific of a sample's attributes that play the role. */
export function roleReader({ attributes }: Dataset, rules: Rules, role: Role) {
  const playing = rules.attributes.playing(attributes, role);
  const known = playing.map(({ keys }) => new Array<RoleValue | null | undefined>(keys.length).fill(undefined));
  const numbers = new Map<string, number>();
  function describe({ name, keys, values }: Attribute, code: number): RoleValue | null {
    const key = keys[code]!;
    if (isUnknown(key)) return null;
    const number = playing.length === 1 ? code : (numbers.get(key) ?? numbers.set(key, numbers.size).size - 1);
    return { name, key, value: values[code]!, number };
  }
  return (row: number) => {
    for (let rank = 0; rank < playing.length; rank++) {
      const code = playing[rank]!.codes[row]!;
      if (code === MISSING) continue;
      if (known[rank]![code] === undefined) known[rank]![code] = describe(playing[rank]!, code);
      const value = known[rank]![code];
      if (value) return value;
    }
    return undefined;
  };
}

/** Reads a number for a sample's lot, from 1. What is written as the lot means something only with its food and producer. */
export function lotReader(dataset: Dataset, rules: Rules): (row: number) => number | undefined {
  const [lotOf, foodOf, producerOf] = (['lot', 'food', 'producer'] as const).map((role) =>
    roleReader(dataset, rules, role),
  );
  const [products, lots] = [new PairNumbers(), new PairNumbers()];
  return (row) => {
    const lot = lotOf!(row);
    if (!lot) return undefined;
    const product = products.numberOf(foodOf!(row)?.number ?? MISSING, producerOf!(row)?.number ?? MISSING);
    return 1 + lots.numberOf(product, lot.number);
  };
}
