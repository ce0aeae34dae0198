import type { Sentences } from '../template.ts';

export const cases = {
  'no-case': ['There is no case {id}.', '没有案件 {id}。'],
  'no-case-action': ['The case has no action {id}.', '该案件没有处置措施 {id}。'],
  'no-sample-for-case': [
    'There is no sample {id:quote}. Only a follow-up sample can be added before it is imported.',
    '没有样品{id:quote}。只有跟踪抽检样品可以在导入前加入案件。',
  ],
  'case-closed': ['Case {number} is closed. Reopen it first.', '案件 {number} 已结案，请先重新开启。'],
  'case-open': ['Case {number} is already open.', '案件 {number} 尚未结案。'],
  'case-reopened': [
    'Case {number}, {title:quote}, is open again. {reason}',
    '案件 {number}{title:quote}已重新开启。{reason}',
  ],
  'case-new-evidence': ['It has failing samples that its closing did not cover.', '出现了结案时未涵盖的不合格样品。'],
  'case-alert-reopened': ['One of its alerts is open again.', '其中一条预警已重新开启。'],
} as const satisfies Sentences;
