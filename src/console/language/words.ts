import { words } from '../../messages/console/words.ts';
import { useMessages, wordFor } from './language.ts';

export const useWords = () => useMessages(words);

/** Names the usual and the derived attributes in the reader's language, and leaves users' own as they are. */
export function useAttributeName(): (name: string) => string {
  const { attributes } = useWords();
  return (name) => wordFor(attributes, name);
}
