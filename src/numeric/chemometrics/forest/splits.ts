import type { Random } from '../../random.ts';

export interface TreeData {
  /** Column by column. */
  features: Float64Array[];
  /** Row by row, 0 or 1. */
  labels: Float64Array[];
  random: Random;
}

/** Rows at or below the threshold go left. */
export interface Split {
  feature: number;
  threshold: number;
}

/** Null if no feature varies among the rows. */
export type Splitter = (data: TreeData, rows: readonly number[]) => Split | null;

export function labelSums({ labels }: TreeData, rows: readonly number[]): Float64Array {
  const sums = new Float64Array(labels[0]!.length);
  for (const row of rows) for (let label = 0; label < sums.length; label++) sums[label]! += labels[row]![label]!;
  return sums;
}

/** A predictive clustering tree's split: of √d random features, the one that most lowers the labels' summed variance. */
export const bestSplit: Splitter = (data, rows) => {
  const totals = labelSums(data, rows);
  let best: Split | null = null;
  let purest = -Infinity;
  for (const feature of drawFeatures(data, rows, Math.floor(Math.sqrt(data.features.length)))) {
    const values = data.features[feature]!;
    const sorted = rows.toSorted((a, b) => values[a]! - values[b]!);
    const left = new Float64Array(totals.length);
    for (let size = 1; size < sorted.length; size++) {
      const labels = data.labels[sorted[size - 1]!]!;
      let purity = 0;
      for (let label = 0; label < left.length; label++) {
        left[label]! += labels[label]!;
        purity += left[label]! ** 2 / size + (totals[label]! - left[label]!) ** 2 / (sorted.length - size);
      }
      const [below, above] = [values[sorted[size - 1]!]!, values[sorted[size]!]!];
      if (below < above && purity > purest) {
        purest = purity;
        best = { feature, threshold: between(below, above, 0.5) };
      }
    }
  }
  return best;
};

/** A completely random tree's split: any feature, anywhere in its range. */
export const randomSplit: Splitter = (data, rows) => {
  const [feature] = drawFeatures(data, rows, 1);
  if (feature === undefined) return null;
  const values = rows.map((row) => data.features[feature]![row]!);
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  return { feature, threshold: between(low, high, data.random()) };
};

function drawFeatures({ features, random }: TreeData, rows: readonly number[], count: number): number[] {
  const drawn: number[] = [];
  // A shuffle that stops early, and notes only the places that it has changed.
  const swapped = new Map<number, number>();
  for (let last = features.length - 1; last >= 0 && drawn.length < count; last--) {
    const place = Math.floor(random() * (last + 1));
    const feature = swapped.get(place) ?? place;
    swapped.set(place, swapped.get(last) ?? last);
    const values = features[feature]!;
    if (rows.some((row) => values[row] !== values[rows[0]!])) drawn.push(feature);
  }
  return drawn;
}

/** A threshold in [low, high), rounded to six digits if that is close enough, to keep stored trees small. */
function between(low: number, high: number, share: number): number {
  const exact = low + share * (high - low);
  const short = Number(exact.toPrecision(6));
  const close = Math.abs(short - exact) < (high - low) / 100;
  return [close ? short : exact, exact].find((value) => value >= low && value < high) ?? low;
}
