import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import { onLanguageChange } from '../language/language.ts';
import { onKeyChange } from '../session/key.ts';
import { useProgram } from '../session/session.ts';
import { useAction } from './action.ts';
import { ApiError, send } from './client.ts';
import { addressOf } from './files.ts';
import type { Answer, Params, ReadablePath } from './types.ts';

const POLL_MS = 10_000;

/** A client error, which a retry would only repeat. */
const isRefusal = (error: Error | null) => error instanceof ApiError && error.status < 500 && error.status !== 429;

export const queries = new QueryClient({
  defaultOptions: {
    // The service may be on the local network, so requests go ahead even when the browser reports being offline.
    queries: { networkMode: 'always', staleTime: 2000, retry: (failures, error) => failures < 1 && !isRefusal(error) },
    mutations: { networkMode: 'always' },
  },
});

// One person's answers must not be shown to the next.
onKeyChange(() => queries.clear());
// The service words its sentences.
onLanguageChange(() => void queries.invalidateQueries());

interface QueryOptions<Data> {
  enabled?: boolean;
  /** Ask again every ten seconds, or after the milliseconds that a function of the last answer gives. */
  poll?: boolean | ((last: Data | undefined) => number | false);
  /** Keep the last answer on show while one for other parameters loads. */
  keep?: boolean;
}

export function useGet<Path extends ReadablePath>(
  path: Path,
  params: Params<Path> & { path?: object; query?: object },
  { enabled, poll, keep }: QueryOptions<Answer<Path>> = {},
) {
  const address = addressOf(path, params);
  return useQuery<Answer<Path>>({
    queryKey: [address],
    queryFn: async ({ signal }) => (await send(new Request(address, { signal }))).json(),
    enabled,
    refetchInterval: ({ state: { data, error } }) =>
      !isRefusal(error) && (typeof poll === 'function' ? poll(data) : Boolean(poll) && POLL_MS),
    placeholderData: keep ? keepPreviousData : undefined,
  });
}

/** An action that refetches every query when it succeeds. */
export function useChange<Data, Input = void>(change: (input: Input) => Promise<Data>) {
  return useAction(change, { onSuccess: () => void queries.invalidateQueries() });
}

export function useSummary() {
  return useGet('/v1/programs/{name}/summary', { path: { name: useProgram() } }, { poll: true });
}
