import { type Message, say } from '../../../messages/index.ts';
import type { SegmentName } from '../candidate.ts';

export const rounded = (value: number) => String(value < 10 ? Number(value.toPrecision(2)) : Math.round(value));
export const percent = (share: number) => `${rounded(100 * share)}%`;

export function placeOf(segment: SegmentName): Message {
  const parts = Object.entries(segment).map(([name, value]) => say('named-value', { name, value: String(value) }));
  return parts.length > 0 ? say('all-of', { parts }) : say('whole-program');
}
