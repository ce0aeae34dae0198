import { defineMessages } from '../../language/language.ts';

export const messages = defineMessages({
  en: { lead: 'Programs, limits, keys and webhooks.' },
  zh: { lead: '监测项目、限量、密钥和 Webhook。' },
});
