import { useQuery } from '@tanstack/react-query';
import { send } from '../api/client.ts';
import { storedKey, storeKey } from './key.ts';

/** Whether people can sign in through their agency, and whether this browser has. */
export function useSignInState(enabled = true) {
  return useQuery({
    queryKey: ['/auth/state'],
    queryFn: async (): Promise<{ hasProvider: boolean; isSignedIn: boolean }> =>
      (await send(new Request('/auth/state'))).json(),
    enabled,
  });
}

/** The person comes back to the page that they are on. */
export const signInAddress = () =>
  `/auth/sign-in?${new URLSearchParams({ next: location.pathname + location.search })}`;

export async function signOut(): Promise<void> {
  if (storedKey() !== null) return storeKey(null);
  await send(new Request('/auth/sign-out', { method: 'POST' }));
  location.assign('/');
}
