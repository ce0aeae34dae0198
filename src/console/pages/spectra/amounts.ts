import { LOCALES, useLanguage } from '../../language/language.ts';

const formatFor = (locale: string) => new Intl.NumberFormat(locale, { maximumSignificantDigits: 4 }).format;
const FORMATS = { en: formatFor(LOCALES.en), zh: formatFor(LOCALES.zh) };

/** For values and positions, where the usual three digits would make 1,048 nm into 1,050. */
export function useAmount(): (value: number | undefined) => string {
  const format = FORMATS[useLanguage()];
  return (value) => (value === undefined ? '–' : format(value));
}
