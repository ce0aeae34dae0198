import { instantiate, type Memory } from '../wasm.ts';

/** What a worker thread needs to join a training. It can be sent with `postMessage`. */
export interface WorkerSetup {
  readonly memory: Memory;
  readonly layout: object;
  readonly threadId: number;
}

/** Starts `runWorker(setup)` on another thread, and returns without waiting for it. */
export type WorkerStarter = (setup: WorkerSetup) => void;

/** See assembly/growing/index.ts. Gains, values and weights are in the units of the cells. */
export interface Kernels {
  copyByRow(): void;
  writeShuffles(): void;
  advanceScores(leaves: number): void;
  quantise(gradientScale: number, hessianScale: number, weightScale: number): void;
  growTree(rowFraction: number, seed: number): number;
  nodeLeaf(node: number): number;
  nodeColumn(node: number): number;
  nodeBin(node: number): number;
  nodeMissingLeft(node: number): number;
  nodeGain(node: number): number;
  nodeWeight(node: number): number;
  leafValue(leaf: number): number;
  leafWeight(leaf: number): number;
  runWorker(threadId: number): void;
  setSolo(isSolo: boolean): void;
  stopWorkers(): void;
}

/** Starts the workers. The kernels returned divide their work among them until `stopWorkers`. */
export function startWorkers(memory: Memory, layout: object, workers: readonly WorkerStarter[]): Kernels {
  const kernels = instantiate<Kernels>(workers.length > 0 ? 'growingShared' : 'growing', memory, layout);
  for (const [at, start] of workers.entries()) start({ memory, layout, threadId: at + 1 });
  kernels.writeShuffles();
  kernels.copyByRow();
  return kernels;
}

/** Runs on a worker thread, and returns when the training ends. */
export function runWorker({ memory, layout, threadId }: WorkerSetup): void {
  const kernels = instantiate<Kernels>('growingShared', memory, layout);
  try {
    kernels.runWorker(threadId);
  } finally {
    kernels.stopWorkers();
  }
}
