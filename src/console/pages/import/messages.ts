import { defineMessages } from '../../language/language.ts';

export const messages = defineMessages({
  en: { lead: 'Add laboratory records.' },
  zh: { lead: '添加检验记录。' },
});
