// How well scores put the positives first. Outcomes are 0 or 1. Equal scores count as if in random order.

/** The rows that share a score. */
interface Tie {
  score: number;
  rows: number;
  positives: number;
}

export interface Ranking {
  rows: number;
  positives: number;
  /** From the highest score down. */
  ties: Tie[];
}

export function rank(scores: ArrayLike<number>, outcomes: ArrayLike<number>): Ranking {
  const all = Float64Array.from(scores).sort();
  const positive = Float64Array.from(scores)
    .filter((_, row) => outcomes[row] === 1)
    .sort();
  const ties: Tie[] = [];
  for (let row = all.length - 1, next = positive.length - 1; row >= 0; row--) {
    const score = all[row]!;
    if (ties.at(-1)?.score !== score) ties.push({ score, rows: 0, positives: 0 });
    const tie = ties.at(-1)!;
    tie.rows++;
    for (; positive[next] === score; next--) tie.positives++;
  }
  return { rows: all.length, positives: positive.length, ties };
}

/** The chance that a positive scores above a negative. NaN unless there are both. */
export function areaUnderCurve({ rows, positives, ties }: Ranking): number {
  let above = 0;
  let wins = 0;
  for (const tie of ties) {
    wins += (tie.rows - tie.positives) * (above + tie.positives / 2);
    above += tie.positives;
  }
  return wins / positives / (rows - positives);
}

/** Hanley and McNeil's (1982) standard error of an area under the curve. */
export function areaError(area: number, { rows, positives }: Ranking): number {
  const negatives = rows - positives;
  const amongPositives = (positives - 1) * (area / (2 - area) - area ** 2);
  const amongNegatives = (negatives - 1) * ((2 * area ** 2) / (1 + area) - area ** 2);
  return Math.sqrt((area * (1 - area) + amongPositives + amongNegatives) / positives / negatives);
}

/** The share of all positives that lie in the top-ranked `share` of rows. */
export function gainAt({ rows, positives, ties }: Ranking, share: number): number {
  let room = share * rows;
  let found = 0;
  for (const tie of ties) {
    if (room <= tie.rows) return (found + (tie.positives * room) / tie.rows) / positives;
    found += tie.positives;
    room -= tie.rows;
  }
  return 1;
}

/** The rate of positives in the top-ranked `share` of rows, over the rate in all. */
export function liftAt(ranking: Ranking, share = 0.1): number {
  return gainAt(ranking, share) / share;
}

export interface CalibrationBin {
  rows: number;
  positives: number;
  /** The mean score. */
  predicted: number;
}

/** At most `count` bins of about equal size, from the lowest probabilities up. Equal ones stay together. */
export function calibrationBins({ rows, ties }: Ranking, count: number): CalibrationBin[] {
  const bins: CalibrationBin[] = [];
  let [below, last] = [0, -1];
  for (const tie of ties.toReversed()) {
    const place = Math.floor(((below + tie.rows / 2) * count) / rows);
    if (place !== last) bins.push({ rows: 0, positives: 0, predicted: 0 });
    const bin = bins.at(-1)!;
    bin.rows += tie.rows;
    bin.positives += tie.positives;
    bin.predicted += ((tie.score - bin.predicted) * tie.rows) / bin.rows;
    below += tie.rows;
    last = place;
  }
  return bins;
}
