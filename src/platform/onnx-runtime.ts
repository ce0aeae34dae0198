import type { DenseMatrix } from '../numeric/boosting/index.ts';
import { uninterrupted } from './native-calls.ts';

export interface OnnxSession {
  /** Blocks the thread that calls it. */
  run(matrix: DenseMatrix): Promise<Float64Array>;
  release(): Promise<void>;
}

/**
 * Unless told not to, ONNX Runtime reports each process and model to its maker. Call this in the main thread,
 * before any loads the runtime: other threads have only a copy of the environment, which native code never sees.
 */
export function disableOnnxTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY = '1';
}

/** onnxruntime-node is an optional dependency: its install fails on some machines. */
async function loadRuntime() {
  return uninterrupted(() => import('onnxruntime-node')).catch(() => null);
}

export async function hasOnnxRuntime(): Promise<boolean> {
  return (await loadRuntime()) !== null;
}

/** Null where the runtime is not installed. */
export async function openOnnxSession(model: Uint8Array): Promise<OnnxSession | null> {
  const runtime = await loadRuntime();
  if (!runtime) return null;
  const options = { intraOpNumThreads: 1, logSeverityLevel: 3 } as const;
  const session = await uninterrupted(() => runtime.InferenceSession.create(model, options));
  return {
    async run({ rows, columns, values }) {
      const features = new runtime.Tensor('float32', values, [rows, columns]);
      const { prediction } = await uninterrupted(() => session.run({ features }));
      return prediction!.data as Float64Array;
    },
    release: () => uninterrupted(() => session.release()),
  };
}
