import { type Random, shuffled } from '../random.ts';

export interface Fold {
  train: number[];
  test: number[];
}

export interface FoldLayout {
  /** Each row's class. Folds get equal shares of each. */
  strata?: ArrayLike<number>;
  /** Each row's group. A group stays in one fold. */
  groups?: ArrayLike<number>;
}

/** Tests each row once. With fewer rows or groups than `count`, there are as many folds as those. */
export function makeFolds(rows: number, count: number, random: Random, { strata, groups }: FoldLayout = {}): Fold[] {
  const members = new Map<number, number[]>();
  for (let row = 0; row < rows; row++) {
    const group = groups?.[row] ?? row;
    if (!members.get(group)?.push(row)) members.set(group, [row]);
  }
  const stratumOf = (row: number) => strata?.[row] ?? 0;
  const units = shuffled([...members.values()], random).sort(
    (a, b) => b.length - a.length || stratumOf(a[0]!) - stratumOf(b[0]!),
  );
  const folds = Array.from({ length: Math.min(count, units.length) }, () => ({ size: 0, held: [] as number[] }));
  const foldOf = new Int32Array(rows);
  // Largest groups first. Each goes to the fold with the fewest rows of its classes, and in a tie to the smallest.
  for (const unit of units) {
    const crowding = folds.map(({ size, held }) =>
      unit.reduce((sum, row) => sum + (held[stratumOf(row)] ?? 0), size / (rows + 1)),
    );
    const chosen = crowding.indexOf(Math.min(...crowding));
    const fold = folds[chosen]!;
    fold.size += unit.length;
    for (const row of unit) {
      foldOf[row] = chosen;
      fold.held[stratumOf(row)] = (fold.held[stratumOf(row)] ?? 0) + 1;
    }
  }
  const all = Array.from(foldOf.keys());
  return folds.map((_, fold) => ({
    train: all.filter((row) => foldOf[row] !== fold),
    test: all.filter((row) => foldOf[row] === fold),
  }));
}
