/** Each role may do all that those before it may. */
export const ROLES = ['viewer', 'inspector', 'expert', 'admin'] as const;
export type Role = (typeof ROLES)[number];

const GRANT = new RegExp(`^(${ROLES.join('|')})(?::(.+))?$`, 's');

/** `expert`, or `expert:meat` for one program. */
export function readGrant(text: string): { role: Role; program: string | null } | null {
  const [, role, program = null] = GRANT.exec(text) ?? [];
  return role ? { role: role as Role, program } : null;
}
