import { useQuery } from '@tanstack/react-query';
import { send } from './client.ts';
import { addressOf } from './files.ts';
import type { Answer, Params, ReadablePath } from './types.ts';

/** Every page of a list as one answer, for a list that is searched or sorted in the browser. */
export function useWholeList<Path extends ReadablePath>(
  path: Path,
  params: Params<Path> & { path?: object; query?: object },
) {
  async function pageAt(cursor?: string) {
    return (await send(new Request(addressOf(path, { ...params, query: { ...params.query, cursor } })))).json();
  }

  return useQuery<Answer<Path>>({
    queryKey: [addressOf(path, params), 'whole'],
    async queryFn() {
      const pages = [await pageAt()];
      while (pages.at(-1).next !== null) pages.push(await pageAt(pages.at(-1).next));
      return { ...pages.at(-1), items: pages.flatMap(({ items }) => items) };
    },
  });
}
