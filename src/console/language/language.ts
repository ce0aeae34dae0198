import { useSyncExternalStore } from 'react';

export const LOCALES = { en: 'en-GB', zh: 'zh-CN' } as const;
export type Language = keyof typeof LOCALES;

const ITEM = 'tierwatch.language';
const listeners = new Set<() => void>();
let current: Language = (localStorage.getItem(ITEM) ?? navigator.language).startsWith('zh') ? 'zh' : 'en';
document.documentElement.lang = LOCALES[current];

export function setLanguage(language: Language): void {
  current = language;
  localStorage.setItem(ITEM, language);
  document.documentElement.lang = LOCALES[language];
  for (const listener of listeners) listener();
}

export function onLanguageChange(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const currentLanguage = () => current;
export const useLanguage = () => useSyncExternalStore(onLanguageChange, currentLanguage);

export function useMessages<Messages>(messages: Record<Language, Messages>): Messages {
  return messages[useLanguage()];
}

/** The translation of a name, or the name itself if it has none, as for one that a user chose. */
export function wordFor(wordings: Record<string, string>, name: string): string {
  return Object.hasOwn(wordings, name) ? wordings[name]! : name;
}
