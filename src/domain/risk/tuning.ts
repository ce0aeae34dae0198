import { predictRows } from '../../numeric/boosting/index.ts';
import { sparseRows, spreadIndices, valuesAt } from '../../numeric/matrices.ts';
import { seededRandom } from '../../numeric/random.ts';
import { rootMeanSquareError } from '../../numeric/statistics.ts';
import { fitTrees, type TrainingSet, type TreeParams } from './model.ts';

export interface TuningPoint {
  setting: string;
  value: number;
  /** Mean squared error on the validation split, the paper's measure. */
  mse: number;
  chosen: boolean;
}

const CANDIDATES = {
  leaves: [11, 21, 31, 63],
  maxDepth: [6, 9, 12, 16],
  maxBins: [63, 127, 200, 255],
  learningRate: [0.01, 0.03, 0.08, 0.15],
  trees: [150, 300, 600, 900],
};
const VALIDATION_SHARE = 0.2;
const MAX_ROWS = 25_000;

function splitRows({ learning, matrix, prior }: TrainingSet) {
  const random = seededRandom(1);
  const shuffled = spreadIndices(learning.length, MAX_ROWS)
    .map((index) => ({ row: learning[index]!, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ row }) => row);
  const held = Math.ceil(shuffled.length * VALIDATION_SHARE);
  const rows = shuffled.slice(0, held);
  const validation = { matrix: sparseRows(matrix, rows), target: valuesAt(prior, rows) };
  return { validation, training: shuffled.slice(held) };
}

/** The paper's search (2.2.1): one setting at a time, keeping the best before the next. Those in `fixed` stay. */
export function tune(set: TrainingSet, start: TreeParams, fixed: string[], onProgress: (share: number) => void) {
  const { training, validation } = splitRows(set);
  function errorOf(params: TreeParams): number {
    const predicted = predictRows(fitTrees(set, params, { rows: training }), validation.matrix);
    return rootMeanSquareError(predicted, validation.target) ** 2;
  }

  const settings = (Object.keys(CANDIDATES) as (keyof typeof CANDIDATES)[]).filter((name) => !fixed.includes(name));
  const curve: TuningPoint[] = [];
  let [params, least] = [start, errorOf(start)];
  for (const [step, setting] of settings.entries()) {
    const before = { params, mse: least };
    const values = [...new Set([...CANDIDATES[setting], params[setting]])].sort((a, b) => a - b);
    const points = values.map((value, index) => {
      const tried = { ...before.params, [setting]: value };
      const mse = value === before.params[setting] ? before.mse : errorOf(tried);
      if (mse < least) [params, least] = [tried, mse];
      onProgress((step + (index + 1) / values.length) / settings.length);
      return { setting, value, mse };
    });
    curve.push(...points.map((point) => ({ ...point, chosen: point.value === params[setting] })));
  }
  return { params, curve };
}
