import { storeKey } from './key.ts';

/** Signs in from `#key=KEY&program=NAME`, and takes the key out of the address. Says whether there was one. */
export function adoptSignInLink(): boolean {
  // A key may hold a plus sign, which a query would read as a space.
  const key = new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B')).get('key');
  if (!key) return false;
  const program = new URLSearchParams(location.hash.slice(1)).get('program');
  const address = new URL(location.href);
  address.hash = '';
  if (program) address.searchParams.set('program', program);
  history.replaceState(null, '', address);
  storeKey(key);
  return true;
}
