import { checkExport, failedCheck } from '../../core/generations/check-export.ts';
import type { correctModel } from '../../domain/risk/corrected-model.ts';
import { formulaOf } from '../../domain/risk/formula.ts';
import { say } from '../../messages/index.ts';
import { denseRows, spreadIndices } from '../../numeric/matrices.ts';
import { largestDifference, rootMeanSquareError } from '../../numeric/statistics.ts';

const ROWS_RUN_THROUGH_EXPORT = 2000;

/** Throws unless the model is fit to serve. */
export async function checkCandidate(candidate: ReturnType<typeof correctModel>, onnx: Uint8Array) {
  const { scheme, examples, output, scores } = candidate;
  if (![output, scores.risk, scores.prior].every((numbers) => numbers.every(Number.isFinite))) {
    throw failedCheck(say('scores-not-numbers'));
  }
  const rows = spreadIndices(output.length, ROWS_RUN_THROUGH_EXPORT);
  const label = scheme.priorStands && formulaOf(scheme);
  const expected = Float64Array.from(rows, (row) =>
    label ? label(denseRows(examples.matrix, [row]).values as Float32Array) : output[row]!,
  );
  return {
    rmse: rootMeanSquareError(scores.risk, scores.prior),
    maxError: largestDifference(scores.risk, scores.prior),
    exportDifference: await checkExport(onnx, denseRows(examples.matrix, rows), expected),
  };
}
