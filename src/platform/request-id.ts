import { AsyncLocalStorage } from 'node:async_hooks';

const storage = new AsyncLocalStorage<string | null>();

/** Runs `work` under a request's id. Jobs that it queues log that id. */
export function onBehalfOf<Result>(requestId: string | null, work: () => Result): Result {
  return storage.run(requestId, work);
}

export function currentRequestId(): string | null {
  return storage.getStore() ?? null;
}
