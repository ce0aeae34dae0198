import { defineMessages } from '../../language/language.ts';

export const messages = defineMessages({
  en: { lead: 'What each food, origin and result counts for, and the evidence.' },
  zh: { lead: '各食品、产地和检验结果的权重及其依据。' },
});
