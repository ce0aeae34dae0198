// What a sample says of its food, producer and lot, leaving out what files write where these are not known.
import { foldText } from '../../text/fold.ts';
import type { Dataset } from '../columnar/dataset.ts';
import { MISSING } from '../columnar/sample-table.ts';
import type { Role } from '../samples/roles.ts';
import type { Rules } from '../samples/rules.ts';

const UNKNOWN = new Set(
  `-, --, /, ?, na, n/a, none, null, unknown, not known, none stated, not stated, not available, unlabelled, 无, 無, 不详, 不詳,
   未知, 未标注, 未标示, 未标识, 未提供, ——, —`
    .split(/,\s*/)
    .map(foldText),
);

export const isUnknown = (valueKey: string) => UNKNOWN.has(valueKey);

/** Reads the most specific of a sample's attributes that play the role. */
export function roleReader({ attributes }: Dataset, rules: Rules, role: Role) {
  const playing = rules.attributes.playing(attributes, role);
  return (row: number) => {
    for (const { name, keys, values, codes } of playing) {
      const code = codes[row]!;
      if (code !== MISSING && !isUnknown(keys[code]!)) return { name, key: keys[code]!, value: values[code]! };
    }
    return undefined;
  };
}

/** Reads a key for a sample's lot. A lot's number means something only with its food and producer. */
export function lotReader(dataset: Dataset, rules: Rules): (row: number) => string | undefined {
  const [lotOf, foodOf, producerOf] = (['lot', 'food', 'producer'] as const).map((role) =>
    roleReader(dataset, rules, role),
  );
  return (row) => {
    const lot = lotOf!(row);
    return lot && `${lot.key}\0${foodOf!(row)?.key}\0${producerOf!(row)?.key}`;
  };
}
