import type { Answer } from '../../api/types.ts';
import { useMay, useProgram } from '../../session/session.ts';

export const CASES = '/v1/programs/{name}/cases';
export const CASE = '/v1/programs/{name}/cases/{id}';

export type Case = Answer<typeof CASES>['items'][number];
export type CaseInFull = Answer<typeof CASE>;
export type CaseSample = Answer<`${typeof CASE}/samples`>['items'][number];

/** For a part of a case, which its page and its dossier both show. */
export interface PartProps {
  found: CaseInFull;
  inDossier?: boolean;
}

export function useCasePart({ found, inDossier }: PartProps) {
  const mayWrite = useMay('inspector') && !inDossier;
  return { path: { name: useProgram(), id: found.id }, mayWrite, mayChange: mayWrite && found.state === 'open' };
}
