import { AsyncLocalStorage } from 'node:async_hooks';

const storage = new AsyncLocalStorage<string | null>();

/** Jobs that `work` asks for carry the id into their logs. */
export function onBehalfOf<Result>(requestId: string | null, work: () => Result): Result {
  return storage.run(requestId, work);
}

export function currentRequestId(): string | null {
  return storage.getStore() ?? null;
}
