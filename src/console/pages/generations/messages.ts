import { defineMessages } from '../../language/language.ts';

export const messages = defineMessages({
  en: { lead: 'Every model trained for this program.' },
  zh: { lead: '本监测项目训练过的全部模型。' },
});
