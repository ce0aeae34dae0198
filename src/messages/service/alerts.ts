import type { Sentences } from '../template.ts';

export const alerts = {
  'named-value': ['{name:attribute} {value:value}', '{name:attribute}{value:value}'],
  'all-of': ['{parts:and}', '{parts:and}'],
  'whole-program': ['the program as a whole', '整个监测项目'],
  'past-limit': ['{analyte:quote} (past its limit by a factor of {times})', '{analyte:quote}（与限量相差 {times} 倍）'],
  'sample-of-food': ['{id:quote} of {food:quote}', '{id:quote}（食品{food:quote}）'],
  'alert-fails': ['Sample {sample}, taken on {raisedOn:day}, fails.', '{raisedOn:day}抽取的样品{sample}不合格。'],
  'alert-fails-on': [
    'Sample {sample}, taken on {raisedOn:day}, fails on {failures}.',
    '{raisedOn:day}抽取的样品{sample}不合格：{failures}。',
  ],
  'alert-failed-before': [
    'Its producer {producer:quote} also failed on {sampledOn:day}.',
    '其生产企业{producer:quote}在{sampledOn:day}也有样品不合格。',
  ],
  'alert-rules': ['[[It meets the rule{rules:s} {rules:quote}.]]', '[[符合规则{rules:quote}。]]'],
  'alert-failures': [
    'Failures are rising for {place}: {observed} of {samples} samples have failed since {since:day}, where {expected} would be expected.',
    '{place}的不合格样品正在增多。自{since:day}起，{samples} 个样品中有 {observed} 个不合格，而预期为 {expected} 个。',
  ],
  'alert-levels': [
    'Passing results are nearing their limit for {place}: {samples} samples since {since:day} average {observed} of it, where {expected} would be expected.',
    '{place}的合格结果正在接近限量。自{since:day}起，{samples} 个样品平均达到限量的 {observed}，而预期为 {expected}。',
  ],
  'alert-mostly-in': ['Most of the rise is in {place}.', '上升主要集中在{place}。'],
  'no-alert': ['There is no alert {id}.', '没有预警 {id}。'],
  'alert-ended': [
    'The alert is {state:term}, so it cannot be {wanted:term}.',
    '该预警{state:term}，不能改为“{wanted:term}”。',
  ],
} as const satisfies Sentences;
