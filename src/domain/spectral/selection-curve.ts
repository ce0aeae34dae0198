import { fromColumn, indices } from '../../numeric/chemometrics/matrix.ts';
import { type CurvePoint, curveOf, errorArea } from '../../numeric/chemometrics/sampling/curve.ts';
import { SELECTION_METHODS, type SelectionMethod } from '../../numeric/chemometrics/sampling/methods.ts';
import { type Fold, makeFolds } from '../../numeric/evaluation/folds.ts';
import { type Random, seededRandom, shuffled } from '../../numeric/random.ts';
import { foldText } from '../../text/fold.ts';
import { candidateRows, chooseTarget, type SelectionData, spectraAt } from './selection-input.ts';
import { readNumbers } from './targets.ts';

export interface CurveInput extends SelectionData {
  /** A number of picks to put on the curve, if the pool is that large. */
  count?: number;
}

export interface LearningCurve {
  target: string;
  /** Each repeat holds out another part of the candidates. Rows marked `test` take no part. */
  repeats: number;
  /** The fewest spectra that a repeat picks from. */
  pool: number;
  methods: {
    method: SelectionMethod;
    points: CurvePoint[];
    /** The area under the RMSE curve as a share of random's. Below 1 is better. */
    relativeError: number | null;
  }[];
}

const REPEATS = 5;
const MIN_ROWS = 25;
const MIN_PICKS = 5;
const SHARES_OF_POOL = [0.1, 0.2, 0.4, 0.6];
/** A curve costs twenty selections and a thousand PLS fits, so a larger dataset is sampled down to both limits. */
const MAX_ROWS = 600;
const MAX_VALUES = 400_000;

/** Compares the methods on the spectra that have a reference number. Null if too few have one. */
export function learningCurve(input: CurveInput, onProgress?: (progress: number) => void): LearningCurve | null {
  const target = chooseTarget(input);
  if (!target?.numeric) return null;
  const numbers = readNumbers(target.column, input.ids);
  const random = seededRandom(input.seed ?? 0);
  const measured = candidateRows(input).filter((row) => numbers[row] !== null);
  if (measured.length < MIN_ROWS) return null;
  const affordable = Math.max(MIN_ROWS, Math.min(MAX_ROWS, MAX_VALUES / input.spectra[0]!.length));
  const rows = shuffled(measured, random).slice(0, affordable);
  const repeats = holdOuts(
    rows.map((row) => foldText(input.groups?.[row] ?? '')),
    random,
  );
  const pool = Math.min(...repeats.map(({ train }) => train.length));
  const wanted = [...SHARES_OF_POOL.map((share) => Math.round(share * pool)), input.count ?? 0];
  const counts = [...new Set(wanted)].filter((count) => count >= MIN_PICKS && count <= pool).sort((a, b) => a - b);

  const examples = { x: spectraAt(input, rows), y: fromColumn(rows.map((row) => numbers[row]!)), random };
  const curves = SELECTION_METHODS.map((method, done) => {
    onProgress?.(done / SELECTION_METHODS.length);
    return { method, points: curveOf(method, examples, repeats, counts) };
  });
  const ofRandom = errorArea(curves.find(({ method }) => method === 'random')!.points);
  const methods = curves.map((curve) => ({
    ...curve,
    relativeError: ofRandom > 0 ? errorArea(curve.points) / ofRandom : null,
  }));
  return { target: target.column.name, repeats: repeats.length, pool, methods };
}

/** Keeps a group on one side, unless the groups are too few or too uneven to leave a pool to pick from. */
function holdOuts(names: readonly string[], random: Random): Fold[] {
  const groups = indices(names.length).map((row) => (names[row] ? names.indexOf(names[row]) : row));
  const folds = makeFolds(names.length, REPEATS, random, { groups });
  const usable =
    folds.length === REPEATS && folds.every(({ train, test }) => test.length > 1 && train.length > test.length);
  return usable ? folds : makeFolds(names.length, REPEATS, random);
}
