import { fromRows, indices, rowsOf, takeRows } from '../../../numeric/chemometrics/matrix.ts';
import { searchRbf } from '../../../numeric/chemometrics/search/rbf.ts';
import type { Range } from '../../../numeric/chemometrics/search/space.ts';
import { seededRandom } from '../../../numeric/random.ts';
import { mean } from '../../../numeric/statistics.ts';
import { MODELS } from '../models.ts';
import type { KernelModel, SearchRange, SearchRecipe } from '../recipe.ts';
import { best, type Candidate, evaluate } from './candidates.ts';
import { inRowOrder, trialsOf, type Validation } from './cross-validation.ts';
import { examplesFor, meanSquaredDistance } from './fitting.ts';

/** Searches for C and gamma. Gamma is stored as a relative value, which stays valid when steps are refitted. */
export function searchKernel(validation: Validation, model: KernelModel, search: SearchRecipe): Candidate {
  const { set, steps, folds } = validation;
  const { y } = examplesFor(set, model);
  const tables = folds.map(({ train, test, rows }) => {
    const all = indices(train.x.rows + test.rows);
    return {
      x: fromRows([...rowsOf(train.x), ...rowsOf(test)]),
      y: fromRows([...rowsOf(examplesFor(train, model).y), ...rowsOf(takeRows(y, rows))]),
      folds: [{ train: all.slice(0, train.x.rows), test: all.slice(train.x.rows) }],
    };
  });
  const spread = mean(tables.map(({ x }) => meanSquaredDistance(x)));
  const family = MODELS[model.name].family!('hiddenRatio' in model ? model.hiddenRatio : undefined);
  const ranges = {
    C: powersOf(search.C, 1) ?? family.ranges.C,
    gamma: powersOf(search.gamma, spread) ?? family.ranges.gamma,
  };
  const { C, gamma, scores } = searchRbf({ ...family, ranges }, tables, {
    search: search.name,
    random: seededRandom(set.seed),
    C: model.C,
    gamma: model.relativeGamma ? model.relativeGamma / spread : model.gamma,
  });
  const relativeGamma = model.relativeGamma ?? rounded(gamma * spread);
  const found = { ...model, C, ...(model.gamma || search.gamma ? { gamma } : { relativeGamma }) };
  return evaluate(set, { steps, model: found }, inRowOrder(validation, scores));
}

const rounded = (setting: number) => Number(setting.toPrecision(6));

function powersOf(range: SearchRange | undefined, unit: number): Range | undefined {
  if (!range) return undefined;
  const [low, high] = [Math.log10(range.low * unit), Math.log10(range.high * unit)];
  return { low, high, steps: range.steps ?? Math.min(30, Math.round(high - low) + 1) };
}

/** In powers of ten of C and gamma. Good settings lie along a valley in which a wider kernel needs a larger C. */
const MOVES = [
  [1, 0],
  [-1, 0],
  [1, -0.5],
  [-1, 0.5],
  [0, 0.5],
  [0, -0.5],
] as const;
const START = [3, -1] as const;
const MIN_GAIN = 0.003;

/** Hill climbing over C and gamma, which takes about a quarter of a grid's trials. */
export function hillClimb(validation: Validation, model: KernelModel): Candidate {
  const { ranges } = MODELS[model.name].family!();
  const trial = trialsOf(validation, model);
  const tried = new Map<string, Candidate>();
  const lossAt = (cost: number, gamma: number) => {
    if (cost < ranges.C.low || cost > ranges.C.high || gamma < ranges.gamma.low || gamma > ranges.gamma.high)
      return Infinity;
    const key = `${cost} ${gamma}`;
    if (!tried.has(key)) tried.set(key, trial({ C: 10 ** cost, relativeGamma: rounded(10 ** gamma) }));
    return tried.get(key)!.tuningLoss;
  };
  let [cost, gamma]: [number, number] = [...START];
  for (let move = 0, failures = 0; failures < MOVES.length; ) {
    const next = [cost + MOVES[move]![0], gamma + MOVES[move]![1]] as const;
    if (lossAt(...next) < (1 - MIN_GAIN) * lossAt(cost, gamma)) [cost, gamma, failures] = [...next, 0];
    else [move, failures] = [(move + 1) % MOVES.length, failures + 1];
  }
  return best([...tried.values()]);
}
