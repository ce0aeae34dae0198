import { isPlaceholder, tidyText } from '../../../domain/text/fold.ts';

const ALREADY_CLEAN = /^[!-~]*$/;

/** Tidy text that PostgreSQL accepts: no NUL, and no half of a surrogate pair. */
export function cleanText(text: string): string {
  if (ALREADY_CLEAN.test(text)) return text;
  return tidyText(text.replace(/\p{Surrogate}/gu, '\uFFFD')).normalize('NFC');
}

/** Whether a cell is empty, or only says that it is. */
export function saysNothing(text: string): boolean {
  // Most cells start in a way that no placeholder does, and this runs on millions of them.
  return text === '' || (!/^[\da-mo-tv-z]/i.test(text) && isPlaceholder(text));
}
