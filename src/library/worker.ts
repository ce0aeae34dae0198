import { type MessagePort, parentPort } from 'node:worker_threads';
import {
  fitChecked,
  type Matrix,
  type Model,
  runWorker,
  type Settings,
  type WorkerSetup,
} from '../numeric/boosting/index.ts';

export interface Training {
  readonly matrix: Matrix;
  readonly target: Float64Array;
  readonly settings: Settings;
  readonly reportsProgress: boolean;
  readonly ports: MessagePort[];
}

/** The first worker leads the training. Each other one waits on a port for its setup. */
export type WorkerRequest = Training | { readonly leader: MessagePort };

export interface TrainingResult {
  readonly model: Model;
  readonly sharedBytes: number;
}

export type WorkerMessage = { readonly progress: [treesDone: number, treesTotal: number] } | TrainingResult;

const report = (message: WorkerMessage) => parentPort!.postMessage(message);

function lead({ matrix, target, settings, reportsProgress, ports }: Training): void {
  const onProgress = reportsProgress ? (done: number, total: number) => report({ progress: [done, total] }) : undefined;
  let sharedBytes = 0;
  const starters = ports.map((port) => (setup: WorkerSetup) => {
    sharedBytes = setup.memory.buffer.byteLength;
    port.postMessage(setup);
  });
  const model = fitChecked(matrix, target, { ...settings, onProgress }, starters);
  for (const port of ports) port.close();
  report({ model, sharedBytes });
}

parentPort!.on('message', (request: WorkerRequest) =>
  'leader' in request ? request.leader.once('message', runWorker) : lead(request),
);
