import { type Message, say, together } from '../../messages/index.ts';
import type { DenseMatrix } from '../../numeric/boosting/index.ts';
import { largestDifference } from '../../numeric/statistics.ts';
import { openOnnxSession } from '../../platform/onnx-runtime.ts';
import { Problem } from '../../platform/problem.ts';

const LARGEST_EXPORT_DIFFERENCE = 1e-6;

export function failedCheck(cause: Message): Problem {
  return new Problem(422, 'checks-failed', together(cause, say('generation-stays')));
}

/** Throws unless the ONNX file gives `expected` for `input`. Gives the largest difference, or null with no runtime. */
export async function checkExport(onnx: Uint8Array, input: DenseMatrix, expected: Float64Array) {
  const session = await openOnnxSession(onnx);
  if (!session) return null;
  const difference = largestDifference(await session.run(input).finally(() => session.release()), expected);
  if (difference <= LARGEST_EXPORT_DIFFERENCE) return difference;
  throw failedCheck(say('export-differs', { difference }));
}
