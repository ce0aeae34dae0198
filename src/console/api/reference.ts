import { useGet } from './queries.ts';
import type { Answer } from './types.ts';

export type ReferenceTable = Answer<'/v1/reference/{kind}'>;
export type ReferenceKind = ReferenceTable['kind'];

export const useReference = () => useGet('/v1/reference', {});

/** Undefined until it is known. */
export function useIsLoaded(kind: ReferenceKind): boolean | undefined {
  return useReference().data?.items.find((table) => table.kind === kind)?.loaded;
}
