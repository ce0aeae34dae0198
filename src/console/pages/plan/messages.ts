import { defineMessages } from '../../language/language.ts';

export const messages = defineMessages({
  en: { lead: 'Where a budget of samples should find the most failures.' },
  zh: { lead: '在给定的抽样数量下，如何发现最多的不合格样品。' },
});
