import type { Examples } from '../../domain/risk/model.ts';
import { denseRows, spreadIndices } from '../../numeric/matrices.ts';
import { largestDifference, rootMeanSquareError } from '../../numeric/statistics.ts';
import { openOnnxSession } from '../../platform/onnx-runtime.ts';
import { Problem } from '../../platform/problem.ts';

const LARGEST_RMSE = 0.05;
const LARGEST_EXPORT_DIFFERENCE = 1e-6;
const ROWS_RUN_THROUGH_EXPORT = 2000;

interface Candidate {
  examples: Pick<Examples, 'matrix' | 'prior'>;
  onnx: Uint8Array;
  /** The trainer's own predictions, and the risks made of them. */
  output: Float64Array;
  risk: Float64Array;
}

function refusal(cause: string): Problem {
  return new Problem(422, 'checks-failed', `${cause} The active generation stays.`);
}

async function compareExport({ examples, onnx, output }: Candidate): Promise<number | null> {
  const session = await openOnnxSession(onnx);
  if (!session) return null;
  const rows = spreadIndices(output.length, ROWS_RUN_THROUGH_EXPORT);
  const exported = await session.run(denseRows(examples.matrix, rows)).finally(() => session.release());
  return largestDifference(
    exported,
    Float64Array.from(rows, (row) => output[row]!),
  );
}

/** Throws unless the model is fit to serve. */
export async function checkCandidate(candidate: Candidate) {
  const { examples, output, risk } = candidate;
  if (![output, risk, examples.prior].every((scores) => scores.every(Number.isFinite))) {
    throw refusal('The new model gave scores that are not numbers.');
  }
  const rmse = rootMeanSquareError(risk, examples.prior);
  if (rmse > LARGEST_RMSE) {
    const cause = `The new model is too far from its labels: RMSE ${rmse.toFixed(3)}, and ${LARGEST_RMSE} is the limit.`;
    throw refusal(`${cause} Try more trees or a higher learning rate.`);
  }
  const exportDifference = await compareExport(candidate);
  if (exportDifference !== null && !(exportDifference <= LARGEST_EXPORT_DIFFERENCE)) {
    throw refusal(`The ONNX export differs from the trainer by ${exportDifference}.`);
  }
  return { rmse, maxError: largestDifference(risk, examples.prior), exportDifference };
}
