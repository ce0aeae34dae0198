import { defineMessages } from '../../language/language.ts';

export const messages = defineMessages({
  en: { lead: 'Screen samples from their spectra.' },
  zh: { lead: '利用光谱快速筛查样品。' },
});
