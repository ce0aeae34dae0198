import { checkMatrix, type Matrix } from './matrix.ts';
import { MAX_LEAVES, type Objective } from './model.ts';

/** Settings left out take LightGBM's defaults. docs/boosting.md describes each. */
export interface TrainOptions {
  readonly objective?: Objective;
  readonly trees?: number;
  readonly learningRate?: number;
  readonly leaves?: number;
  /** 0 or -1 for no limit. */
  readonly maxDepth?: number;
  readonly maxBins?: number;
  readonly minLeafRows?: number;
  /** The least total row weight in a leaf. */
  readonly minLeafWeight?: number;
  readonly minLeafHessian?: number;
  readonly minBinRows?: number;
  readonly l2?: number;
  readonly rowFraction?: number;
  readonly columnFraction?: number;
  readonly seed?: number;
  readonly weights?: ArrayLike<number>;
  /** For each column: 1 if predictions may only rise with it, -1 if they may only fall, else 0. */
  readonly monotone?: ArrayLike<number>;
  readonly validation?: { readonly matrix: Matrix; readonly target: ArrayLike<number> };
  readonly earlyStoppingRounds?: number;
  readonly threads?: number;
  readonly onProgress?: (treesDone: number, treesTotal: number) => void;
}

interface Range {
  readonly expected: string;
  readonly allows: (value: number) => boolean;
}

const whole = (min: number, max = 2 ** 31 - 1): Range => ({
  expected: `a whole number from ${min} to ${max}`,
  allows: (value) => Number.isInteger(value) && value >= min && value <= max,
});
const positive: Range = { expected: 'a finite number above 0', allows: (value) => value > 0 };
const nonNegative: Range = { expected: 'a finite number, 0 or more', allows: (value) => value >= 0 };
const fraction: Range = { expected: 'above 0 and at most 1', allows: (value) => value > 0 && value <= 1 };

const NUMBERS = {
  trees: [100, whole(0)],
  learningRate: [0.1, positive],
  leaves: [31, whole(2, MAX_LEAVES)],
  maxDepth: [-1, whole(-1)],
  maxBins: [255, whole(2, 65_535)],
  minLeafRows: [20, whole(0)],
  minLeafWeight: [0, nonNegative],
  minLeafHessian: [1e-3, nonNegative],
  minBinRows: [3, whole(1)],
  l2: [0, nonNegative],
  rowFraction: [1, fraction],
  columnFraction: [1, fraction],
  seed: [0, whole(-(2 ** 31), 2 ** 32 - 1)],
  earlyStoppingRounds: [0, whole(0)],
  threads: [1, whole(1, 256)],
} as const satisfies { [name in keyof TrainOptions]: [byDefault: number, Range] };

const NAMES = ['objective', ...Object.keys(NUMBERS), 'weights', 'monotone', 'validation', 'onProgress'];

export type Settings = TrainOptions & Required<Pick<TrainOptions, 'objective' | keyof typeof NUMBERS>>;

/** Checks a whole training request, and fills in the defaults. */
export function resolveSettings(matrix: Matrix, target: ArrayLike<number>, options: TrainOptions): Settings {
  const settings = withDefaults(options);
  const { objective, weights, monotone, validation, onProgress } = settings;
  checkExamples(matrix, target, objective, '');
  if (weights !== undefined) {
    checkList(weights, 'weights', matrix.rows, 'rows', WEIGHT);
    if (!Array.prototype.some.call(weights, Boolean)) throw new RangeError('weights must not all be 0');
  }
  if (monotone !== undefined) checkList(monotone, 'monotone', matrix.columns, 'columns', whole(-1, 1));
  if (validation !== undefined) {
    checkExamples(validation?.matrix, validation?.target, objective, 'validation.');
    if (validation.matrix.columns !== matrix.columns) {
      throw new RangeError(`validation.matrix has ${validation.matrix.columns} columns, not ${matrix.columns}`);
    }
  } else if (settings.earlyStoppingRounds > 0) throw new TypeError('earlyStoppingRounds needs a validation set');
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw new TypeError('onProgress must be a function');
  }
  return settings;
}

function withDefaults(options: TrainOptions): Settings {
  if (typeof options !== 'object' || options === null) throw new TypeError('options must be an object');
  const unknown = Object.keys(options).find((name) => !NAMES.includes(name));
  if (unknown !== undefined) throw new TypeError(`Unknown setting "${unknown}". The settings are ${NAMES.join(', ')}`);
  const { objective = 'l2' } = options;
  if (objective !== 'l2' && objective !== 'binary') {
    throw new RangeError(`objective must be "l2" or "binary", not ${show(objective)}`);
  }
  const numbers = Object.entries(NUMBERS).map(([name, [byDefault, range]]) => {
    const { [name as keyof typeof NUMBERS]: value = byDefault } = options;
    if (!isWithin(value, range)) throw new RangeError(`${name} must be ${range.expected}, not ${show(value)}`);
    return [name, value];
  });
  return { ...options, objective, ...Object.fromEntries(numbers) };
}

/** Keeps weighted squares, and so every gain, finite. */
const LARGEST = 1e90;

const WEIGHT: Range = { expected: `a number from 0 to ${LARGEST}`, allows: (value) => value >= 0 && value <= LARGEST };
const TARGETS: Record<Objective, Range> = {
  l2: { expected: `a finite number within ±${LARGEST}`, allows: (value) => Math.abs(value) <= LARGEST },
  binary: { expected: '0 or 1 for the binary objective', allows: (value) => value === 0 || value === 1 },
};

function checkExamples(matrix: Matrix, target: ArrayLike<number>, objective: Objective, prefix: string): void {
  checkMatrix(matrix, `${prefix}matrix`);
  if (matrix.rows === 0) throw new RangeError(`${prefix}matrix has no rows`);
  checkList(target, `${prefix}target`, matrix.rows, 'rows', TARGETS[objective]);
}

function checkList(list: ArrayLike<number>, name: string, length: number, unit: string, range: Range): void {
  if (typeof list?.length !== 'number') throw new TypeError(`${name} must be an array of numbers`);
  if (list.length !== length) throw new RangeError(`${name} has ${list.length} values for ${length} ${unit}`);
  for (let at = 0; at < length; at++) {
    if (!isWithin(list[at]!, range)) {
      throw new RangeError(`${name}[${at}] must be ${range.expected}, not ${show(list[at])}`);
    }
  }
}

const isWithin = (value: number, range: Range) => Number.isFinite(value) && range.allows(value);
const show = (value: unknown) => (typeof value === 'string' ? `"${value}"` : String(value));
