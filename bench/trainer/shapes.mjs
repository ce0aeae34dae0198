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
  /** Like the service's features: a few attribute weights, and many rarely detected analytes. */
  risk(row, random) {
    for (let column = 0; column < 12; column++) row[column] = Math.ceil(random() ** 2 * 4 * (column + 1)) / 30;
    for (let column = 12; column < row.length; column++) if (random() < 0.8 / (column - 8)) row[column] = random();
  },
};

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
    let signal = 2 * row[0] * row[columns >> 1] + Math.tanh(3 * row[1]);
    for (let column = 0; column < columns; column++) signal += slopes[column] * row[column];
    target[at] = objective === 'l2' ? signal + random() - 0.5 : Number(random() < 1 / (1 + Math.exp(-2 * signal)));
  }
  return { matrix: { rows, columns, values }, target };
}
