import { defineMessages } from '../../language/language.ts';

export const messages = defineMessages({
  en: { lead: 'Failing results, and segments that are getting worse.' },
  zh: { lead: '不合格结果，以及正在恶化的类别。' },
});
