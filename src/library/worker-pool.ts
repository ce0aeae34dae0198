import { Worker } from 'node:worker_threads';

/** A reused worker is ready at once and has its code compiled. It holds memory, so it is kept only this long. */
const IDLE_MILLISECONDS = 5000;

/** Shared memory does not prompt V8 to collect garbage, so a worker that has been given this much is replaced. */
const MAX_SHARED_BYTES = 256 * 2 ** 20;

const sharedBytesGiven = new WeakMap<Worker, number>();
const idle = new Map<Worker, NodeJS.Timeout>();

export function takeWorker(): Worker {
  // The parent's flags are left out: some, such as --input-type, stop a worker from loading its file.
  const worker = [...idle.keys()].pop() ?? new Worker(new URL('./worker.js', import.meta.url), { execArgv: [] });
  clearTimeout(idle.get(worker));
  idle.delete(worker);
  worker.removeAllListeners('error').ref();
  return worker;
}

/** An idle worker does not keep the process alive. */
export function releaseWorker(worker: Worker, sharedBytes: number): void {
  const retire = () => {
    idle.delete(worker);
    void worker.terminate();
  };
  worker.removeAllListeners('error').once('error', retire).unref();
  const given = (sharedBytesGiven.get(worker) ?? 0) + sharedBytes;
  sharedBytesGiven.set(worker, given);
  if (given > MAX_SHARED_BYTES) retire();
  else idle.set(worker, setTimeout(retire, IDLE_MILLISECONDS).unref());
}
