import { type Message, say } from '../../../messages/index.ts';
import { times } from '../../../numeric/chemometrics/algebra/vectors.ts';
import { type Matrix, tabulate } from '../../../numeric/chemometrics/matrix.ts';
import { seededRandom } from '../../../numeric/random.ts';
import { foldText } from '../../../text/fold.ts';
import type { Annotations } from '../types.ts';
import type { ReferenceSplit } from './references.ts';
import { findReplicates } from './replicates.ts';

export const FOLDS = 5;

/** A group's name, or the fingerprint of a spectrum. */
type Key = string | number;

/** Numbers the rows' groups. Copies of a spectrum form a group, or cross-validation would be optimistic. */
export function readGroups({ groups, samples }: Annotations, x: Matrix, references: ReferenceSplit) {
  const fingerprints = Array.from(times(x, tabulate(1, x.columns, seededRandom(0)).values));
  const names = fingerprints.map((_, row) => foldText(groups?.[row] ?? samples?.[row] ?? '') || null);
  const named = names.map((name, row) => name ?? fingerprints[row]!);
  const { train, test } = references;
  const anyNamed = train.some((row) => names[row]);
  const obstacle = anyNamed && obstacleTo(named, references);
  const keys = anyNamed && !obstacle ? named : withReplicates(fingerprints, x, references);

  const trained = new Set(train.flatMap((row) => [named[row]!, fingerprints[row]!]));
  const shared = test.filter((row) => trained.has(named[row]!) || trained.has(fingerprints[row]!)).length;
  const confined = singleGroupClasses(keys, references);
  const notes = [
    shared > 0 && say('test-rows-leak', { shared }),
    obstacle && say('folds-by-row', { obstacle }),
    keys !== named && keys !== fingerprints && say('repeated-scans'),
    confined.length > 0 && say('class-of-one-group', { classes: confined }),
  ].filter((note) => !!note);
  const numbers = new Map([...new Set<Key>(keys)].map((key, number) => [key, number]));
  return { groups: keys.map((key) => numbers.get(key)!), notes };
}

/** Groups likely replicates too, unless that would leave too few groups to validate on. */
function withReplicates(fingerprints: number[], x: Matrix, references: ReferenceSplit): number[] {
  const replicates = findReplicates(x, references.y, references.train);
  const firsts = new Map<number, number>();
  const firstOf = (fingerprint: number) => firsts.get(fingerprint) ?? fingerprint;
  for (const [row, before] of replicates) firsts.set(fingerprints[row]!, firstOf(fingerprints[before]!));
  const keys = fingerprints.map(firstOf);
  const usable = countGroups(keys, references.train) >= FOLDS && singleGroupClasses(keys, references).length === 0;
  return replicates.size > 0 && usable ? keys : fingerprints;
}

/** Why groups cannot make folds, if they cannot. */
function obstacleTo(keys: Key[], references: ReferenceSplit): Message | null {
  const { train, goal } = references;
  const count = countGroups(keys, train);
  if (count < FOLDS) return say('few-groups', { count, folds: FOLDS });
  const mostlyConfined = goal.kind === 'class' && 2 * singleGroupClasses(keys, references).length > goal.classes.length;
  return mostlyConfined ? say('classes-of-one-group') : null;
}

function singleGroupClasses(keys: Key[], { train, strata, goal }: ReferenceSplit): string[] {
  const members = (own: number) => train.filter((row) => strata[row] === own);
  return goal.kind === 'class' ? goal.classes.filter((_, own) => countGroups(keys, members(own)) === 1) : [];
}

const countGroups = (keys: Key[], rows: number[]) => new Set(rows.map((row) => keys[row])).size;
