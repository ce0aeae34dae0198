import { CHINESE_SENTENCES } from './chinese-sentences.ts';
import { useLanguage } from './language.ts';

const CHINESE = Object.entries(CHINESE_SENTENCES).map(([english, chinese]) => {
  const pattern = english.replace(/[.()]/g, '\\$&').replaceAll('{}', '(.+?)');
  return { pattern: new RegExp(`^${pattern}$`), chinese };
});

/** A sentence of the service's: in Chinese if the reader wants that and it is known here, and otherwise as it came. */
export function Sentence({ children: english }: { children: string }) {
  const known = useLanguage() === 'zh' && CHINESE.find(({ pattern }) => pattern.test(english));
  return known ? english.replace(known.pattern, known.chinese) : <span lang="en">{english}</span>;
}
