import type { Caller } from '../../http/access.ts';
import { ROLES, readGrant } from '../../text/grants.ts';

const PREFIX = 'tierwatch-';

/** A claim's own name may hold dots, as a URL does. Otherwise they lead into objects: `realm_access.roles`. */
function textsOf(claims: Record<string, unknown>, name: string): string[] {
  const value = claims[name] ?? name.split('.').reduce<unknown>((inner, part) => Object(inner)[part], claims);
  return [value].flat().filter((text) => typeof text === 'string');
}

/** A person has the highest role that their groups give, in the programs for which they give that role. */
export function accessOf(
  claims: Record<string, unknown>,
  { roleClaims, groups }: { roleClaims: string[]; groups: Record<string, string | string[]> },
): Pick<Caller, 'role' | 'programs'> | null {
  const grants = roleClaims
    .flatMap((name) => textsOf(claims, name))
    .flatMap((group) =>
      Object.hasOwn(groups, group) ? groups[group]! : group.startsWith(PREFIX) ? group.slice(PREFIX.length) : [],
    )
    .flatMap((text) => readGrant(text) ?? []);
  const role = ROLES.findLast((each) => grants.some((grant) => grant.role === each));
  if (!role) return null;
  const programs = grants.filter((grant) => grant.role === role).map(({ program }) => program);
  return { role, programs: programs.every((program) => program !== null) ? [...new Set(programs)] : null };
}
