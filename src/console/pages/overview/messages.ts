import { defineMessages } from '../../language/language.ts';

export const messages = defineMessages({
  en: { lead: 'What needs attention.' },
  zh: { lead: '需要关注的情况。' },
});
