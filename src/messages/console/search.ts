import { defineMessages } from './define.ts';

export const messages = defineMessages({
  en: {
    search: 'Search',
    range: (first: string, last: string, all: string) => `${first}–${last} of ${all}`,
    noMatch: 'Nothing matches',
    widen: 'Try another spelling, or clear a filter.',
  },
  zh: {
    search: '搜索',
    range: (first, last, all) => `第 ${first}–${last} 项，共 ${all} 项`,
    noMatch: '没有匹配的内容',
    widen: '请换一种写法，或清除筛选条件。',
  },
});
