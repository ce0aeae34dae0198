import { spreadIndices, valuesAt } from '../../numeric/matrices.ts';
import { seededRandom } from '../../numeric/random.ts';
import { rootMeanSquareError } from '../../numeric/statistics.ts';
import { FAIL, type SampleTable } from '../columnar/sample-table.ts';

const SHARE = 0.2;
const MOST_HELD_OUT = 1000;
/** Fewer could pass by luck. */
export const FEWEST_HELD_OUT = 50;
export const LARGEST_HELD_OUT_RMSE = 0.02;

export interface Split {
  learning: number[];
  heldOut: number[];
}

/** Holds out the same share of each band, rounded down so that no band is left with nothing to learn from. */
export function splitSamples({ count, samples }: SampleTable): Split {
  const [random, isHeld] = [seededRandom(1), new Uint8Array(count)];
  const [all, share] = [spreadIndices(count), Math.min(SHARE, MOST_HELD_OUT / count)];
  for (const fails of [false, true]) {
    const band = all.filter((row) => (samples.verdict[row] === FAIL) === fails);
    for (let left = Math.floor(band.length * share); left > 0; ) {
      const row = band[Math.floor(random() * band.length)]!;
      if (!isHeld[row]) left--;
      isHeld[row] = 1;
    }
  }
  return { learning: all.filter((row) => !isHeld[row]), heldOut: all.filter((row) => isHeld[row]) };
}

export function errorOn(rows: number[], risk: Float64Array, prior: Float64Array): number {
  return rootMeanSquareError(valuesAt(risk, rows), valuesAt(prior, rows));
}

/** Whether the trees follow the formula on samples that they did not learn from. */
export function checkHeldOut(rows: number[], risk: Float64Array, prior: Float64Array) {
  const rmse = rows.length > 0 ? errorOn(rows, risk, prior) : null;
  return { samples: rows.length, rmse, passed: rows.length >= FEWEST_HELD_OUT && rmse! <= LARGEST_HELD_OUT_RMSE };
}
