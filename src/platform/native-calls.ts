// Ending a thread while it is in ONNX Runtime's native code aborts the whole process, so the ending must wait.
import { setTimeout } from 'node:timers/promises';
import { type Worker, workerData } from 'node:worker_threads';

const [OPEN_CALLS, ENDING] = [0, 1];
const POLL_MS = 5;

/** Shared by a thread and its owner, who passes it as `workerData.nativeCalls`. */
export const newNativeCalls = () => new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));

const own: Int32Array = workerData?.nativeCalls ?? newNativeCalls();

/** Keeps this thread from being ended during `call`. If it is already being ended, it stops here instead. */
export async function uninterrupted<Result>(call: () => Promise<Result>): Promise<Result> {
  Atomics.add(own, OPEN_CALLS, 1);
  if (Atomics.load(own, ENDING)) {
    Atomics.sub(own, OPEN_CALLS, 1);
    return new Promise(() => {});
  }
  try {
    return await call();
  } finally {
    Atomics.sub(own, OPEN_CALLS, 1);
  }
}

export async function terminateSafely(thread: Worker, nativeCalls: Int32Array): Promise<void> {
  Atomics.store(nativeCalls, ENDING, 1);
  while (Atomics.load(nativeCalls, OPEN_CALLS) > 0 && thread.threadId !== -1) await setTimeout(POLL_MS);
  await thread.terminate();
}
