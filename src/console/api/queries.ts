import { keepPreviousData, QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import { onKeyChange } from '../session/key.ts';
import { useProgram } from '../session/session.ts';
import { ApiError, send } from './client.ts';
import { addressOf } from './files.ts';
import type { Answer, Params, ReadablePath } from './types.ts';

const POLL_MS = 10_000;

/** Asking again would get the same answer. */
const isRefusal = (error: Error | null) => error instanceof ApiError && error.status < 500 && error.status !== 429;

export const queries = new QueryClient({
  defaultOptions: {
    // The service may be on this machine or its network, so being off the internet says nothing.
    queries: { networkMode: 'always', staleTime: 2000, retry: (failures, error) => failures < 1 && !isRefusal(error) },
    mutations: { networkMode: 'always' },
  },
});

// One person's answers must not be shown to the next.
onKeyChange(() => queries.clear());

interface Reading<Data> {
  enabled?: boolean;
  /** Ask again every ten seconds, or after the milliseconds that a function of the last answer gives. */
  poll?: boolean | ((last: Data | undefined) => number | false);
  /** Keep the last answer on show while one for other parameters loads. */
  keep?: boolean;
}

export function useGet<Path extends ReadablePath>(
  path: Path,
  params: Params<Path> & { path?: object; query?: object },
  { enabled, poll, keep }: Reading<Answer<Path>> = {},
) {
  const address = addressOf(path, params);
  return useQuery<Answer<Path>>({
    queryKey: [address],
    queryFn: async () => (await send(new Request(address))).json(),
    enabled,
    refetchInterval: ({ state: { data, error } }) =>
      !isRefusal(error) && (typeof poll === 'function' ? poll(data) : Boolean(poll) && POLL_MS),
    placeholderData: keep ? keepPreviousData : undefined,
  });
}

/** A change. Once it is made, all that is on show is read again. */
export function useChange<Data, Input = void>(change: (input: Input) => Promise<Data>) {
  return useMutation({ mutationFn: change, onSuccess: () => void queries.invalidateQueries() });
}

export function useSummary() {
  return useGet('/v1/programs/{name}/summary', { path: { name: useProgram() } }, { poll: true });
}
