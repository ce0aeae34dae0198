import { availableParallelism } from 'node:os';
import { MessageChannel, type Worker } from 'node:worker_threads';
import {
  compress,
  freezeModel,
  isSparse,
  type Matrix,
  type Model,
  resolveSettings,
  type Settings,
  type TrainOptions,
} from '../numeric/boosting/index.ts';
import type { TrainingResult, WorkerMessage, WorkerRequest } from './worker.ts';
import { releaseWorker, takeWorker } from './worker-pool.ts';

/** Trains gradient-boosted trees in worker threads. The arrays are copied before this returns its promise. */
export async function train(matrix: Matrix, target: ArrayLike<number>, options: TrainOptions = {}): Promise<Model> {
  const settings = resolveSettings(matrix, target, options);
  const workers = Array.from({ length: Math.min(settings.threads, availableParallelism()) }, takeWorker);
  try {
    postRequests(workers, matrix, target, settings);
    const { model, sharedBytes } = await awaitResult(workers, settings.onProgress);
    for (const worker of workers.toReversed()) releaseWorker(worker, sharedBytes);
    return freezeModel(model);
  } catch (error) {
    await Promise.all(workers.map((worker) => worker.terminate()));
    throw error;
  }
}

function postRequests([leader, ...others]: Worker[], matrix: Matrix, target: ArrayLike<number>, settings: Settings) {
  const { onProgress, weights, monotone, validation, ...numbers } = settings;
  const ports = others.map((worker) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ leader: port1 } satisfies WorkerRequest, [port1]);
    return port2;
  });
  const buffers: ArrayBuffer[] = [];
  const request: WorkerRequest = {
    ...copyExamples(matrix, target, buffers),
    settings: {
      ...numbers,
      weights: weights && new Float64Array(weights),
      monotone: monotone && new Int8Array(monotone),
      validation: validation && copyExamples(validation.matrix, validation.target, buffers),
    },
    reportsProgress: onProgress !== undefined,
    ports,
  };
  leader!.postMessage(request, [...buffers, ...ports]);
}

/** Copying and then transferring moves the data once, where posting it would copy it twice. */
function copyExamples(matrix: Matrix, target: ArrayLike<number>, buffers: ArrayBuffer[]) {
  const compressed = compress(matrix);
  const copy = { matrix: compressed === matrix ? copyMatrix(matrix) : compressed, target: new Float64Array(target) };
  const arrays = [copy.target, ...Object.values(copy.matrix)].filter(ArrayBuffer.isView);
  buffers.push(...arrays.map(({ buffer }) => buffer as ArrayBuffer));
  return copy;
}

function copyMatrix(matrix: Matrix): Matrix {
  const dense = { rows: matrix.rows, columns: matrix.columns, values: new Float32Array(matrix.values) };
  if (!isSparse(matrix)) return dense;
  return { ...dense, rowStarts: new Int32Array(matrix.rowStarts), columnIndices: new Int32Array(matrix.columnIndices) };
}

function awaitResult(workers: Worker[], onProgress: TrainOptions['onProgress']): Promise<TrainingResult> {
  const leader = workers[0]!;
  return new Promise<TrainingResult>((resolve, reject) => {
    for (const worker of workers) worker.on('error', reject);
    leader.on('message', (report: WorkerMessage) => {
      try {
        if ('model' in report) resolve(report);
        else onProgress?.(...report.progress);
      } catch (error) {
        leader.removeAllListeners('message');
        reject(error);
      }
    });
  }).finally(() => leader.removeAllListeners('message'));
}
