import { useLocation, useNavigate, useSearchParams } from 'react-router';

/** A null or undefined value removes the parameter. */
export type Changes = Record<string, string | string[] | null | undefined>;

export function changed(params: URLSearchParams, changes: Changes): URLSearchParams {
  const next = new URLSearchParams(params);
  for (const [name, values] of Object.entries(changes)) {
    next.delete(name);
    for (const value of [values ?? []].flat()) next.append(name, value);
  }
  return next;
}

/** The URL's query parameters, which hold the filters. Changing one returns every list to its first page. */
export function useAddress(): [URLSearchParams, (changes: Changes, options?: { replace?: boolean }) => void] {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const change = (changes: Changes, options?: { replace?: boolean }) => {
    const next = changed(new URLSearchParams(location.search), changes);
    for (const name of [...next.keys()]) if (/cursor$/i.test(name)) next.delete(name);
    navigate({ search: String(next) }, options);
  };
  return [params, change];
}

export type Paging = ReturnType<typeof usePaging>;

/** A list's cursor, in the address. A second list on a page needs its own `name`, ending in `Cursor`. */
export function usePaging(name = 'cursor') {
  const [params, setParams] = useSearchParams();
  const { state } = useLocation();
  const cursor = params.get(name) ?? undefined;
  // The API pages only forwards, so the way back is kept with the history entry.
  const earlier: (string | undefined)[] = state?.[name] ?? [];
  const go = (to: string | undefined, trail: typeof earlier) =>
    setParams(changed(params, { [name]: to }), { state: { ...state, [name]: trail } });
  return {
    cursor,
    knowsPrevious: earlier.length > 0,
    back: () => go(earlier.at(-1), earlier.slice(0, -1)),
    forward: (next: string) => go(next, [...earlier, cursor]),
  };
}
