import { useFormats } from './formats.ts';
import { type Language, useMessages } from './language.ts';
import { useWords } from './words.ts';

/** In the reader's language: a page's own messages, the words that pages share, and formats of numbers and dates. */
export function useText<Messages>(messages: Record<Language, Messages>) {
  return { t: useMessages(messages), words: useWords(), format: useFormats() };
}
