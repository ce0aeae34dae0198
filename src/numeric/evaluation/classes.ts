import { mean, sum } from '../statistics.ts';

export interface ClassScore {
  count: number;
  sensitivity: number | null;
  precision: number | null;
  f1: number | null;
}

/** counts[measured][predicted] */
export function confusionCounts(
  measured: readonly number[],
  predicted: readonly number[],
  classes: number,
): number[][] {
  const counts = Array.from({ length: classes }, () => new Array<number>(classes).fill(0));
  for (const [row, own] of measured.entries()) counts[own]![predicted[row]!]!++;
  return counts;
}

/** `f1` is the plain mean over the classes that were measured or predicted. */
export function scoreClasses(counts: number[][]): { accuracy: number; f1: number; classes: ClassScore[] } {
  const classes = counts.map((row, own) => {
    const [right, count, called] = [row[own]!, sum(row), sum(counts.map((other) => other[own]!))];
    return {
      count,
      sensitivity: share(right, count),
      precision: share(right, called),
      f1: share(2 * right, count + called),
    };
  });
  return {
    accuracy: sum(counts.map((row, own) => row[own]!)) / sum(counts.map(sum)),
    f1: mean(classes.flatMap(({ f1 }) => f1 ?? [])),
    classes,
  };
}

/** The share of the last class's members that were predicted to be in the first. */
export function lastCalledFirst(counts: number[][]): number | null {
  return share(counts.at(-1)![0]!, sum(counts.at(-1)!));
}

const share = (part: number, whole: number) => (whole > 0 ? part / whole : null);
