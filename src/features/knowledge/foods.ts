import type { View } from '../../core/views/views.ts';
import { type Attribute, findAttribute } from '../../domain/columnar/dataset.ts';
import { MISSING } from '../../domain/columnar/sample-table.ts';
import { foldText } from '../../text/fold.ts';

interface Food {
  attribute: Attribute;
  code: number;
  samples: number;
}

/** The program's foods, commonest first. */
export function foodsIn({ dataset, rules }: View, query: { search?: string; ungrouped?: boolean }): Food[] {
  const groups = findAttribute(dataset, 'food_group')?.codes;
  const sought = foldText(query.search ?? '');
  const foods = rules.attributes.playing(dataset.attributes, 'food').flatMap((attribute) => {
    const { keys, codes } = attribute;
    const counts = new Int32Array(keys.length);
    for (let row = 0; row < codes.length; row++) {
      const isWanted = !query.ungrouped || (groups?.[row] ?? MISSING) === MISSING;
      if (isWanted && codes[row] !== MISSING) counts[codes[row]!]!++;
    }
    return keys.flatMap((key, code) =>
      counts[code] && !attribute.derived && key.includes(sought) ? [{ attribute, code, samples: counts[code] }] : [],
    );
  });
  return foods.sort((a, b) => b.samples - a.samples);
}

export function presentFood({ rules }: View, { attribute: { key, name, values }, code, samples }: Food) {
  const food = String(values[code]);
  const { group = null, state = null } = rules.attributes.foodClass(key, food);
  const correctedAs = rules.attributes.foodCorrection(key, food)?.name ?? null;
  return { food, attribute: name, samples, group, state, correctedAs };
}
