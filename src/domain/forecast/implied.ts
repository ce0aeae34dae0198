// Attributes that the forecast adds. Their keys hold spaces, which the key of no user's attribute does.

import { foldText } from '../../text/fold.ts';
import type { Attribute } from '../columnar/dataset.ts';
import { ColumnBuilder, MISSING, type SampleTable } from '../columnar/sample-table.ts';
import { STRATEGIES } from '../records.ts';

const TARGETED = STRATEGIES.indexOf('targeted');
const IMPLIED = { type: 'category', derived: true } as const;

export function strategyOf({ samples }: SampleTable): Attribute {
  const values = ['routine', 'targeted'];
  const codes = new Int32Array(samples.strategy).map((strategy) => Number(strategy === TARGETED));
  return { ...IMPLIED, key: 'sampling strategy', name: 'strategy', keys: values, values, codes };
}

/** The first and the last word of the food's name, by which "Beans, frozen" inherits from "Beans, fresh". */
export function foodWords(food: Attribute): Attribute[] {
  return (['first', 'last'] as const).map((end) => {
    const words = new ColumnBuilder(0);
    const wordCodes = food.values.map((name) => {
      const word = String(name)
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.at(end === 'first' ? 0 : -1);
      return words.codeOf(foldText(word ?? String(name)));
    });
    const keys = words.column.values as string[];
    const codes = food.codes.map((code) => (code === MISSING ? MISSING : wordCodes[code]!));
    return {
      ...IMPLIED,
      key: `${end} word of the food`,
      name: `${end} word of ${food.name}`,
      keys,
      values: keys,
      codes,
    };
  });
}
