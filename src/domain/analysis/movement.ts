import { type Message, say } from '../../messages/index.ts';
import { idAt, type SampleTable } from '../columnar/sample-table.ts';
import { LEVELS, type Level } from '../risk/labels.ts';
import type { Weights } from '../risk/scheme.ts';

export interface ScoredSamples {
  score: Float64Array;
  level: Uint8Array;
}

const MAX_LISTED = 20;

/** Compares the same samples before and after a change: how many change level, and which move most. */
export function movement(table: SampleTable, before: ScoredSamples, after: ScoredSamples) {
  const counts = LEVELS.map(() => LEVELS.map(() => 0));
  for (const [row, level] of before.level.entries()) counts[level]![after.level[row]!]!++;
  const transitions = LEVELS.flatMap((from, a) =>
    LEVELS.map((to, b) => ({ from, to, samples: counts[a]![b]! })),
  ).filter(({ from, to, samples }) => from !== to && samples > 0);
  const distance = before.score.map((score, row) => Math.abs(after.score[row]! - score));
  const at = ({ score, level }: ScoredSamples, row: number) => ({
    score: score[row]!,
    level: LEVELS[level[row]!] as Level,
  });
  const movers = [...distance.keys()]
    .filter((row) => distance[row]! > 0)
    .sort((a, b) => distance[b]! - distance[a]!)
    .slice(0, MAX_LISTED)
    .map((row) => ({ id: idAt(table, row), before: at(before, row), after: at(after, row) }));
  const levelChanges = transitions.reduce((sum, { samples }) => sum + samples, 0);
  return { samples: table.count, levelChanges, transitions, movers };
}

function weightsByName({ attributes, analytes }: Weights): Map<string, { name: Message; weight: number }> {
  const ofValues = attributes.flatMap((attribute) =>
    attribute.values.map(({ key, value, weight }) => ({
      id: ['value', attribute.key, attribute.type === 'number' ? value : key],
      name: say('weight-of-value', { attribute: attribute.name, value }),
      weight,
    })),
  );
  const ofAnalytes = analytes.flatMap(({ key, name, tiers, severity }) => [
    { id: ['severity', key], name: say('weight-of-severity', { name }), weight: severity },
    ...tiers.map(({ weight }, tier) => ({
      id: ['tier', key, tier],
      name: say('weight-of-tier', { name, tier: tier + 1 }),
      weight,
    })),
  ]);
  return new Map([...ofValues, ...ofAnalytes].map(({ id, ...weight }) => [JSON.stringify(id), weight]));
}

/** The weights that both have and that differ most, by ratio. */
export function movedWeights(before: Weights, after: Weights) {
  const earlier = weightsByName(before);
  const ratio = (moved: { before: number; after: number }) =>
    Math.abs(Math.log((moved.after + 0.01) / (moved.before + 0.01)));
  return [...weightsByName(after)]
    .map(([id, { name, weight }]) => ({ name, before: earlier.get(id)?.weight ?? weight, after: weight }))
    .filter((moved) => moved.before !== moved.after)
    .sort((a, b) => ratio(b) - ratio(a))
    .slice(0, MAX_LISTED);
}
