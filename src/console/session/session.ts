import { createContext, use } from 'react';
import { ROLES, type Role } from '../../text/grants.ts';
import type { Answer } from '../api/types.ts';

export type Caller = Answer<'/v1/me'>;

export interface Session {
  caller: Caller;
  programs: Answer<'/v1/programs'>['items'];
  /** The current program's name. Undefined if the key has access to none. */
  program: string | undefined;
}

export const SessionContext = createContext<Session | null>(null);

export const useSession = () => use(SessionContext)!;

/** The program's name, for pages that are shown only when there is one. */
export const useProgram = () => useSession().program!;

/** Whether the key has at least this role. Hide what it can't do. */
export function useMay(role: Role): boolean {
  return ROLES.indexOf(useSession().caller.role) >= ROLES.indexOf(role);
}
