import { dot } from '../../../numeric/chemometrics/algebra/vectors.ts';
import { type Matrix, rowOf, tabulate } from '../../../numeric/chemometrics/matrix.ts';
import { seededRandom } from '../../../numeric/random.ts';
import { foldText } from '../../text/fold.ts';
import { quote } from '../../text/quote.ts';
import type { Division } from './references.ts';

export const FOLDS = 5;

/** Numbers the rows' groups. A row without one is a group with its exact copies, which would flatter any model. */
export function readGroups(written: readonly (string | null)[] | undefined, x: Matrix, division: Division) {
  const names = division.strata.map((_, row) => foldText(written?.[row] ?? '') || null);
  const random = seededRandom(0);
  const probe = tabulate(1, x.columns, random).values;
  const fingerprints = names.map((_, row) => dot(probe, rowOf(x, row)));
  const keys = names.map((name, row) => name ?? fingerprints[row]!);
  const notes: string[] = [];

  const { train, test } = division;
  const trained = new Set(train.map((row) => keys[row]!));
  const shared = test.filter((row) => trained.has(keys[row]!)).length;
  if (shared > 0)
    notes.push(
      `Test rows that repeat a training spectrum or share its group flatter the figures: there are ${shared}.`,
    );

  const obstacle = obstacleTo(keys, division, notes);
  if (obstacle && names.some(Boolean))
    notes.push(`${obstacle}, so folds go by row. A new group may do worse than they show.`);
  const numbers = new Map<string | number, number>();
  const groups = (obstacle ? fingerprints : keys).map(
    (key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1,
  );
  return { groups, notes };
}

/** Why groups cannot make folds, if they cannot. */
function obstacleTo(keys: (string | number)[], { train, strata, goal }: Division, notes: string[]): string | null {
  const groupsIn = (rows: number[]) => new Set(rows.map((row) => keys[row])).size;
  if (groupsIn(train) < FOLDS) return `The training rows have fewer groups (${groupsIn(train)}) than folds (${FOLDS})`;
  if (goal.kind !== 'class') return null;
  const confined = goal.classes.filter((_, own) => groupsIn(train.filter((row) => strata[row] === own)) === 1);
  if (2 * confined.length > goal.classes.length) return 'Most classes come from one group each';
  if (confined.length > 0) {
    notes.push(`Cross-validation cannot judge a class that comes from one group: ${confined.map(quote).join(', ')}.`);
  }
  return null;
}
