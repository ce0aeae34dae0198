import { closest } from 'fastest-levenshtein';
import { MAX_CELL_LENGTH } from '../../formats/tables/bounds.ts';
import type { Cell } from '../../formats/tables/table.ts';
import { type FindingCode, type Message, say, together } from '../../messages/index.ts';
import { OWN_PREFIX } from '../fields.ts';

/** Reports a fault at a JSON pointer. */
export type Complain = (code: FindingCode, pointer: string, message: Message, value?: unknown) => void;

/** RFC 6901. */
export function pointerTo(parent: string, member: string): string {
  return `${parent}/${member.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

/** A misspelt `limit` or `verdict` that was passed over would turn a failure into a pass. */
export function checkMembers(object: object, known: readonly string[], pointer: string, complain: Complain): void {
  for (const member of Object.keys(object)) {
    if (known.includes(member) || member.startsWith(OWN_PREFIX)) continue;
    const lowered = known.map((name) => name.toLowerCase());
    const nearest = known[lowered.indexOf(closest(member.slice(0, 100).toLowerCase(), lowered))]!;
    const hint = known.includes('attributes') && say('json-use-attributes');
    const message = together(say('json-unknown-field', { member, nearest }), hint);
    complain('unknown-field', pointerTo(pointer, member), message, member);
  }
}

/** A member that must be text, a number or null, as the cell that a table would hold. */
export function cellOf(
  object: Record<string, unknown>,
  member: string,
  pointer: string,
  complain: Complain,
): Cell | undefined {
  const value = object[member];
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'boolean') return `${value}`;
  if (typeof value === 'number') return { text: `${value}`, shown: `${value}` };
  if (typeof value !== 'string') {
    complain('wrong-type', pointerTo(pointer, member), say('json-needs-text', { member }), value);
  } else if (value.length > MAX_CELL_LENGTH) {
    complain(
      'too-large',
      pointerTo(pointer, member),
      say('json-text-too-long', { member, most: MAX_CELL_LENGTH }),
      value,
    );
  } else return value.trim() || undefined;
  return undefined;
}

export function shownValue(value: unknown): string | undefined {
  return value === undefined || typeof value === 'string' ? value : JSON.stringify(value);
}
