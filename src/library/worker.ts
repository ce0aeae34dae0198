import { type MessagePort, parentPort } from 'node:worker_threads';
import {
  type Assignment,
  assist,
  fitChecked,
  type Matrix,
  type Model,
  type Settings,
} from '../numeric/boosting/index.ts';

export interface Training {
  readonly matrix: Matrix;
  readonly target: Float64Array;
  readonly settings: Settings;
  readonly reportsProgress: boolean;
  readonly teammates: MessagePort[];
}

/** A worker either leads a training, or waits on a port to be told how to assist one. */
export type Order = Training | { readonly leader: MessagePort };

export interface Outcome {
  readonly model: Model;
  readonly sharedBytes: number;
}

export type Report = { readonly progress: [treesDone: number, treesTotal: number] } | Outcome;

const report = (message: Report) => parentPort!.postMessage(message);

function lead({ matrix, target, settings, reportsProgress, teammates }: Training): void {
  const onProgress = reportsProgress ? (done: number, total: number) => report({ progress: [done, total] }) : undefined;
  let sharedBytes = 0;
  const recruits = teammates.map((port) => (assignment: Assignment) => {
    sharedBytes = assignment.memory.buffer.byteLength;
    port.postMessage(assignment);
  });
  const model = fitChecked(matrix, target, { ...settings, onProgress }, recruits);
  for (const port of teammates) port.close();
  report({ model, sharedBytes });
}

parentPort!.on('message', (order: Order) => ('leader' in order ? order.leader.once('message', assist) : lead(order)));
