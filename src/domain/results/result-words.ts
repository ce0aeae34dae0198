import { foldText, plainForms } from '../../text/fold.ts';

/** Puts what a program's own words stand for in their place. Text without such words is returned as it is. */
export type Translate = (text: string) => string;

/** A word counts as a whole cell or a whole item of a `;` list, and may have a remark after it: `불검출 (<0.5)`. */
export function createTranslator(words: Record<string, string>): Translate {
  const meanings = new Map(Object.entries(words).map(([word, meaning]) => [foldText(word), meaning]));
  meanings.delete('');
  if (meanings.size === 0) return (text) => text;

  function translateItem(item: string): string {
    const whole = meanings.get(foldText(item));
    if (whole !== undefined) return whole;
    const [, word = '', remark = ''] = /^([^(/]+)([(/].*)$/.exec(item) ?? [];
    const meaning = meanings.get(foldText(word));
    return meaning === undefined ? item : meaning + remark;
  }

  return (text) => {
    const items = plainForms(text).split(';');
    const translated = items.map(translateItem);
    return (
      meanings.get(foldText(text)) ?? (translated.some((item, i) => item !== items[i]) ? translated.join(';') : text)
    );
  };
}
