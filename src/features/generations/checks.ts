import { checkExport, failedCheck } from '../../core/generations/check-export.ts';
import type { Examples } from '../../domain/risk/model.ts';
import { say } from '../../messages/index.ts';
import { denseRows, spreadIndices } from '../../numeric/matrices.ts';
import { largestDifference, rootMeanSquareError } from '../../numeric/statistics.ts';

const LARGEST_RMSE = 0.05;
const ROWS_RUN_THROUGH_EXPORT = 2000;

interface CandidateOutput {
  examples: Pick<Examples, 'matrix' | 'prior'>;
  onnx: Uint8Array;
  /** The trainer's own predictions, and the risks made of them. */
  output: Float64Array;
  risk: Float64Array;
}

/** Throws unless the model is fit to serve. */
export async function checkCandidate({ examples, onnx, output, risk }: CandidateOutput) {
  if (![output, risk, examples.prior].every((scores) => scores.every(Number.isFinite))) {
    throw failedCheck(say('scores-not-numbers'));
  }
  const rmse = rootMeanSquareError(risk, examples.prior);
  if (rmse > LARGEST_RMSE) throw failedCheck(say('model-misfits', { rmse: rmse.toFixed(3), most: LARGEST_RMSE }));
  const rows = spreadIndices(output.length, ROWS_RUN_THROUGH_EXPORT);
  const expected = Float64Array.from(rows, (row) => output[row]!);
  const exportDifference = await checkExport(onnx, denseRows(examples.matrix, rows), expected);
  return { rmse, maxError: largestDifference(risk, examples.prior), exportDifference };
}
