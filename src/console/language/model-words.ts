import { modelWords } from '../../messages/console/model-words.ts';
import { useMessages, wordFor } from './language.ts';

export const useModelWords = () => useMessages(modelWords);

/** Gives the service's own reasons for training in the reader's language, and people's as they wrote them. */
export function useReasonText(): (reason: string | null) => string {
  const { reasons } = useModelWords();
  return (reason) => wordFor(reasons, reason ?? '–');
}
