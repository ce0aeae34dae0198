import { useSyncExternalStore } from 'react';

const ITEM = 'tierwatch.key';
const listeners = new Set<() => void>();

export const storedKey = () => sessionStorage.getItem(ITEM) ?? localStorage.getItem(ITEM);

/** The key goes when the tab closes, unless the person asks this device to `remember` it. Null signs out. */
export function storeKey(key: string | null, remember = false): void {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(ITEM);
  if (key !== null) (remember ? localStorage : sessionStorage).setItem(ITEM, key);
  for (const listener of listeners) listener();
}

export function onKeyChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

// Another tab has signed in or out.
window.addEventListener('storage', ({ key }) => {
  if (key === ITEM) for (const listener of listeners) listener();
});

export const useKey = () => useSyncExternalStore(onKeyChange, storedKey);
