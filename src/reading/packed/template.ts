import { type Message, say } from '../../messages/index.ts';
import { plainForms } from '../../text/fold.ts';
import { RESULT_FIELDS, type ResultField } from '../fields.ts';

export type PackedResult = { [Field in ResultField]?: string };

const SLOTS = [...RESULT_FIELDS, 'ignore'] as const;
type Slot = (typeof SLOTS)[number];

const LONGEST_PIECE = 400;
const STARTS_LIKE_A_VALUE =
  /^(?:[<>≤≥＜＞]=?\s*)?[.,]?[\d０-９]|^(?:[<＜]|n\.?d\b|not |detected|positive|negative|present|absent|未?[检檢]出|[阴阳陰陽]性)/i;
const ENDS_INSIDE_A_VALUE = /(?:[<>≤≥＜＞=]|\bnot)$/i;

function parse(template: string): { literals: string[]; slots: string[] } {
  const pieces = template.trim().split(/\{([^{}]*)\}/);
  return { literals: pieces.filter((_, at) => at % 2 === 0), slots: pieces.filter((_, at) => at % 2 === 1) };
}

const braced = (slot: string) => `{${slot}}`;

/** Completes "the template …", or null if it is sound. */
export function templateFault(template: string): Message | null {
  const { literals, slots } = parse(template);
  const unknown = slots.find((slot) => !SLOTS.includes(slot as Slot));
  if (unknown !== undefined) return say('template-unknown-slot', { slot: braced(unknown), slots: SLOTS.map(braced) });
  if (!slots.includes('analyte')) return say('template-needs-slot', { slots: ['{analyte}'] });
  if (!slots.includes('value') && !slots.includes('verdict'))
    return say('template-needs-slot', { slots: ['{value}', '{verdict}'] });
  const repeated = slots.find((slot, at) => slot !== 'ignore' && slots.indexOf(slot) !== at);
  if (repeated) return say('template-slot-twice', { slot: braced(repeated) });
  if (literals.slice(1, -1).includes('')) return say('template-slots-touch');
  return null;
}

/** A matcher for text such as `{analyte} {value} (MRL = {limit})`. Letter case, and spaces beside literal text, are free. */
export function compileTemplate(template: string): (piece: string) => PackedResult | null {
  const { literals, slots } = parse(template);
  const patterns = literals.map(literalPattern);

  return (piece) => {
    if (piece.length > LONGEST_PIECE) return null;
    const found: string[] = [];
    // Without this record of dead ends, the time would grow exponentially with the number of fields.
    const deadEnds = new Set<number>();
    const endOfLiteral = (index: number, at: number) => {
      patterns[index]!.lastIndex = at;
      return patterns[index]!.test(piece) ? patterns[index]!.lastIndex : -1;
    };
    const matchFrom = (index: number, start: number): boolean => {
      if (index === slots.length) return start === piece.length;
      const state = index * (LONGEST_PIECE + 1) + start;
      if (start < 0 || deadEnds.has(state)) return false;
      // Names hold spaces and digits ("PCB 28"), so the analyte takes as much as it can, and the rest as little.
      for (let step = 0; step < piece.length - start; step++) {
        const end = slots[index] === 'analyte' ? piece.length - step : start + 1 + step;
        const next = endOfLiteral(index + 1, end);
        if (next < 0) continue;
        found[index] = piece.slice(start, end).trim();
        if (fits(slots[index] as Slot, found[index], literals[index]!) && matchFrom(index + 1, next)) return true;
      }
      deadEnds.add(state);
      return false;
    };
    if (!matchFrom(0, endOfLiteral(0, 0))) return null;
    return Object.fromEntries(slots.flatMap((slot, index) => (slot === 'ignore' ? [] : [[slot, found[index]]])));
  };
}

function fits(slot: Slot, text: string, literalBefore: string): boolean {
  if (slot === 'analyte') return /\p{L}/u.test(text) && !ENDS_INSIDE_A_VALUE.test(text) && !/\d ?[×x*]$/.test(text);
  if (slot === 'value')
    return (literalBefore.trim() !== '' || STARTS_LIKE_A_VALUE.test(text)) && !ENDS_INSIDE_A_VALUE.test(text);
  return slot !== 'unit' || !/^\d/.test(text);
}

/** Every character is escaped, so nothing that a user writes acts as a pattern. */
function literalPattern(literal: string): RegExp {
  if (literal.trim() === '') return literal === '' ? /(?:)/y : /\s+/y;
  const escaped = (character: string) => `\\u{${character.codePointAt(0)!.toString(16)}}`;
  const characters = [...literal.replace(/\s/g, '')].map((character) => {
    const plain = [...plainForms(character)];
    const code = plain.length === 1 ? plain[0]!.codePointAt(0)! : 0;
    const fullWidth = code > 0x20 && code < 0x7f ? [plain[0]!, String.fromCodePoint(code + 0xfee0)] : [];
    return `[${[character, ...fullWidth].map(escaped).join('')}]`;
  });
  // A word of the template must not match inside a longer word: the "at" of "nitrate".
  const opening = /^\s+[a-z]/i.test(literal) ? '\\s*(?<![a-z])' : '\\s*';
  return new RegExp(`${opening}${characters.join('\\s*')}\\s*`, 'iuy');
}
