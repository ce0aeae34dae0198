import { CATALOGUE, type Code } from './catalogue.ts';
import type { ParamsOf } from './template.ts';
import { inEnglish, type Message, type Sentence } from './wording.ts';

export type { FindingCode } from './console/finding-names.ts';
export { ENGLISH, inEnglish, isMessage, type Message, type Reader, type Sentence, word, wordAll } from './wording.ts';

const LONGEST_TEXT = 1000;

/** Parameters quote users' files and are stored as JSON, which holds no NaN, NUL or lone surrogate. */
function storable(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(storable);
  if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
  return typeof value === 'string' ? value.slice(0, LONGEST_TEXT).replace(/[\0\p{Surrogate}]/gu, '') : value;
}

type Arguments<Params> = [keyof Params] extends [never] ? [] : [params: Params];

export function say<C extends Code>(
  code: C,
  ...[params]: Arguments<ParamsOf<(typeof CATALOGUE)[C][0]>>
): Message & { code: C } {
  const entries = Object.entries(params ?? {}).map(([name, value]) => [name, storable(value)]);
  return { code, params: Object.fromEntries(entries) };
}

/** Several sentences as one message. Those that are false or missing are left out. */
export function together(...sentences: (Sentence | false | null | undefined)[]): Message {
  const given = sentences.filter((sentence) => !!sentence) as Sentence[];
  return given.length === 1 && typeof given[0] === 'object' ? given[0] : say('sentences', { sentences: given });
}

const FIXED = new Map(
  Object.entries(CATALOGUE).flatMap(([code, [english]]) =>
    english.endsWith('.') ? [[english as string, code as Code]] : [],
  ),
);

/** The message for English that an earlier release stored: one of `likely`, or a sentence with no parameters. Else the text. */
export function recognised(stored: Sentence, likely: Message[] = []): Sentence {
  if (typeof stored !== 'string') return stored;
  const code = FIXED.get(stored);
  return code ? { code, params: {} } : (likely.find((message) => inEnglish(message) === stored) ?? stored);
}
