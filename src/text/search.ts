import { foldText } from './fold.ts';

const PLAIN = /^[!-~]*$/;

/** A text without its letter case, spacing and accents. */
export function searchable(text: string): string {
  return PLAIN.test(text) ? text.toLowerCase() : foldText(text).normalize('NFD').replace(/\p{M}/gu, '');
}

/** What a search looks for. A text matches if its `searchable` form holds every one of them. */
export const searchWords = (search: string) => [...new Set(search.split(/\s+/).map(searchable).filter(Boolean))];
