import { isPlaceholder, tidyText } from '../text/fold.ts';

const ALREADY_CLEAN = /^(?! )(?!.*(?: {2}| $))[ -~]*$/;
/** A quick first test for millions of cells: no placeholder starts with a digit, a comparison or most letters. */
const MAY_BE_PLACEHOLDER = /^[^\da-mo-tv-z≤≥\u4e00-\u9fff]/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with the escape character.
const COLOUR_CODE = /\u001b\[[\d;]*m/g;

/** Tidy text that PostgreSQL accepts: no NUL, and no half of a surrogate pair. */
export function cleanText(text: string): string {
  if (ALREADY_CLEAN.test(text)) return text;
  return tidyText(text.replace(COLOUR_CODE, '').replace(/\p{Surrogate}/gu, '\uFFFD')).normalize('NFC');
}

/** Whether a cell is empty, or only says that it is. */
export function saysNothing(text: string): boolean {
  return text === '' || (MAY_BE_PLACEHOLDER.test(text) && isPlaceholder(text));
}
