import { modelWords } from '../../messages/console/model-words.ts';
import { useMessages } from './language.ts';

export const useModelWords = () => useMessages(modelWords);
