import type { Examples } from '../../domain/risk/model.ts';
import type { DenseMatrix } from '../../numeric/boosting/index.ts';
import { denseRows, spreadIndices } from '../../numeric/matrices.ts';
import { largestDifference, rootMeanSquareError } from '../../numeric/statistics.ts';
import { openOnnxSession } from '../../platform/onnx-runtime.ts';
import { Problem } from '../../platform/problem.ts';

const LARGEST_RMSE = 0.05;
const LARGEST_EXPORT_DIFFERENCE = 1e-6;
const ROWS_RUN_THROUGH_EXPORT = 2000;

interface Trial {
  examples: Pick<Examples, 'matrix' | 'prior'>;
  onnx: Uint8Array;
  /** The trainer's own predictions, and the risks made of them. */
  output: Float64Array;
  risk: Float64Array;
}

function refusal(cause: string): Problem {
  return new Problem(422, 'checks-failed', `${cause} The active generation stays.`);
}

/** Throws unless the ONNX file gives `expected` for `input`. Gives the largest difference, or null with no runtime. */
export async function checkExport(onnx: Uint8Array, input: DenseMatrix, expected: Float64Array) {
  const session = await openOnnxSession(onnx);
  if (!session) return null;
  const difference = largestDifference(await session.run(input).finally(() => session.release()), expected);
  if (difference <= LARGEST_EXPORT_DIFFERENCE) return difference;
  throw refusal(`The ONNX export differs from the trainer by ${difference}.`);
}

/** Throws unless the model is fit to serve. */
export async function checkCandidate({ examples, onnx, output, risk }: Trial) {
  if (![output, risk, examples.prior].every((scores) => scores.every(Number.isFinite))) {
    throw refusal('The new model gave scores that are not numbers.');
  }
  const rmse = rootMeanSquareError(risk, examples.prior);
  if (rmse > LARGEST_RMSE) {
    const cause = `The new model is too far from its labels: RMSE ${rmse.toFixed(3)}, and ${LARGEST_RMSE} is the limit.`;
    throw refusal(`${cause} Try more trees or a higher learning rate.`);
  }
  const rows = spreadIndices(output.length, ROWS_RUN_THROUGH_EXPORT);
  const expected = Float64Array.from(rows, (row) => output[row]!);
  const exportDifference = await checkExport(onnx, denseRows(examples.matrix, rows), expected);
  return { rmse, maxError: largestDifference(risk, examples.prior), exportDifference };
}
