import { seededRandom } from '../../dist/numeric/random.js';

const PAPER = { trees: 900, learningRate: 0.01, leaves: 21, maxDepth: 12, maxBins: 200 };

/** Each kind fills one row of features. */
const KINDS = {
  dense(row, random) {
    for (let column = 0; column < row.length; column++) row[column] = random() + random() - 1;
  },
  sparse(row, random) {
    for (let column = 0; column < row.length; column++) if (random() < 0.05) row[column] = 2 * random();
  },
  'one-hot'(row, random) {
    for (let first = 0; first < row.length; first += 20) row[first + Math.floor(20 * random() ** 2)] = 1;
  },
  /** A different share of each column is missing, up to 70%. */
  gappy(row, random) {
    for (let column = 0; column < row.length; column++) {
      row[column] = random() < (column % 8) / 10 ? Number.NaN : -Math.log(1 - random()) - 0.7;
    }
  },
  /** From 2 to 12 levels. */
  integers(row, random) {
    for (let column = 0; column < row.length; column++) row[column] = Math.floor(random() * (2 + (column % 11))) - 1;
  },
  /** Six numbers, and then one-hot groups that double in size, with a few common values and many rare ones. */
  mixed(row, random) {
    for (let column = 0; column < 6; column++) row[column] = 2 * random() - 1;
    for (let first = 6, size = 3; first + size <= row.length; first += size, size *= 2) {
      row[first + Math.floor((size + 1) ** random()) - 1] = 1;
    }
  },
  /** Each column is a noisy view of one of three hidden factors. */
  correlated(row, random) {
    const factors = [random(), random(), random()];
    for (let column = 0; column < row.length; column++) row[column] = factors[column % 3] + random() - 1;
  },
  /** Counts, as of words or events: mostly 0, and rarer in each later column. */
  counts(row, random) {
    for (let column = 0; column < row.length; column++) while (random() < 2 / (4 + column)) row[column]++;
  },
  /** Like the service's features: a few attribute weights, and many rarely detected analytes. */
  risk(row, random) {
    for (let column = 0; column < 12; column++) row[column] = Math.ceil(random() ** 2 * 4 * (column + 1)) / 30;
    for (let column = 12; column < row.length; column++) if (random() < 0.8 / (column - 8)) row[column] = random();
  },
};

/** The trainer was not tuned on these. Whoever tunes on one moves it to SHAPES, and adds a new one here. */
const UNTUNED = [
  { kind: 'correlated', rows: 70_000, columns: 80, objective: 'l2' },
  { kind: 'counts', rows: 150_000, columns: 120, objective: 'binary' },
  { kind: 'one-hot', rows: 500_000, columns: 60, objective: 'binary' },
  { kind: 'dense', rows: 600_000, columns: 12, objective: 'binary' },
  { kind: 'sparse', rows: 300_000, columns: 60, objective: 'l2', settings: { leaves: 63 } },
  { kind: 'gappy', rows: 15_000, columns: 150, objective: 'l2' },
  { kind: 'mixed', rows: 300_000, columns: 99, objective: 'l2', settings: { leaves: 15, trees: 150 } },
  { kind: 'risk', rows: 60_000, columns: 250, objective: 'l2', settings: { leaves: 31, trees: 200 }, monotone: true },
];

export const SHAPES = [
  { kind: 'risk', rows: 10_000, columns: 120, objective: 'l2', settings: PAPER, monotone: true },
  { kind: 'dense', rows: 10_000, columns: 30, objective: 'l2' },
  { kind: 'sparse', rows: 10_000, columns: 200, objective: 'binary' },
  { kind: 'one-hot', rows: 10_000, columns: 200, objective: 'l2' },
  { kind: 'dense', rows: 100_000, columns: 50, objective: 'binary' },
  { kind: 'sparse', rows: 100_000, columns: 200, objective: 'l2' },
  { kind: 'one-hot', rows: 100_000, columns: 200, objective: 'binary' },
  { kind: 'dense', rows: 1_000_000, columns: 20, objective: 'l2' },
  { kind: 'sparse', rows: 1_000_000, columns: 100, objective: 'binary' },
  { kind: 'one-hot', rows: 1_000_000, columns: 100, objective: 'l2' },
  { kind: 'dense', rows: 40_000, columns: 60, objective: 'binary', settings: { leaves: 31, columnFraction: 0.5 } },
  { kind: 'dense', rows: 20_000, columns: 300, objective: 'binary' },
  { kind: 'dense', rows: 250_000, columns: 25, objective: 'l2', settings: { leaves: 255, trees: 50 } },
  { kind: 'gappy', rows: 50_000, columns: 60, objective: 'binary', settings: { leaves: 63 } },
  { kind: 'integers', rows: 250_000, columns: 40, objective: 'l2' },
  { kind: 'mixed', rows: 40_000, columns: 195, objective: 'binary', settings: { leaves: 63, trees: 200 } },
  { kind: 'sparse', rows: 30_000, columns: 1000, objective: 'l2', compressed: true },
  ...UNTUNED.map((shape) => ({ ...shape, untuned: true })),
];

export function generate({ kind, columns, objective, monotone }, rows, seed) {
  const slopeOf = seededRandom(1);
  const slopes = Array.from(
    { length: columns },
    (_, at) => (slopeOf() - (monotone ? 0 : 0.5)) * (12 / (4 + at ** 0.7)),
  );
  const random = seededRandom(seed);
  const values = new Float32Array(rows * columns);
  const target = new Float64Array(rows);
  for (let at = 0; at < rows; at++) {
    const row = values.subarray(at * columns, (at + 1) * columns);
    KINDS[kind](row, random);
    const known = (column) => row[column] || 0;
    let signal = 2 * known(0) * known(columns >> 1) + Math.tanh(3 * known(1));
    for (let column = 0; column < columns; column++) signal += slopes[column] * known(column);
    target[at] = objective === 'l2' ? signal + random() - 0.5 : Number(random() < 1 / (1 + Math.exp(-2 * signal)));
  }
  return { matrix: { rows, columns, values }, target };
}
