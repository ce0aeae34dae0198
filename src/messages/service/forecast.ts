import type { Sentences } from '../template.ts';

export const forecast = {
  'too-many-attributes-to-forecast': [
    'The forecast uses the {most} attributes that are most often recorded.',
    '预测只使用填写最全的 {most} 个属性。',
  ],
  'base-rates': [
    'These are base rates. A model needs {fewest} failures and as many passes, with dates of their own and earlier samples to look back on.',
    '以下为基础不合格率。建立模型需要不合格与合格样品各 {fewest} 个，它们须有各自的日期，且之前已有样品可供参考。',
  ],
  'forecast-untested': [
    'It is untested: a backtest needs {fewest} failures and as many passes in the latest period.',
    '预测未经检验：回测需要最近时段内不合格与合格样品各 {fewest} 个。',
  ],
  'forecast-beats-random': [
    'It beats random choice, but does not beat “the same as last year” (AUC {lastYear}).',
    '它优于随机抽样，但未能优于“沿用去年”（AUC {lastYear}）。',
  ],
  'forecast-beats-nothing': [
    'It does not beat random choice by more than luck would, so do not rely on its ranking.',
    '其表现与随机抽样无明显差别，请勿依赖其排序。',
  ],
  'forecast-lift': [
    'From {from:day} to {to:day}, the tenth that it ranked highest failed {lift} times as often as all samples (AUC {auc}).',
    '{from:day} 至 {to:day}，排名前 10% 的样品的不合格率是全部样品的 {lift} 倍（AUC {auc}）。',
  ],
  'forecast-beats-both': [
    'It beats random choice and “the same as last year” (AUC {lastYear}).',
    '它优于随机抽样，也优于“沿用去年”（AUC {lastYear}）。',
  ],
  'forecast-calibration': [
    'It expected {predicted} to fail, and {observed} did.',
    '预测不合格率为 {predicted}，实际为 {observed}。',
  ],
  'leak-values': [
    'Some of its values go with failing: {failures} of the {samples} samples that have them fail, which is {share:percent} of all failures.',
    '部分取值与不合格同时出现：具有这些取值的 {samples} 个样品中有 {failures} 个不合格，占全部不合格样品的 {share:percent}。',
  ],
  'leak-recorded': [
    'It is recorded for {ofFailures:percent} of failures and {ofPasses:percent} of passes.',
    '不合格样品中有 {ofFailures:percent} 填写了此项，合格样品中为 {ofPasses:percent}。',
  ],
  'leak-above': [
    "A failure's number is above a pass's {share:percent} of the time.",
    '在 {share:percent} 的情况下，不合格样品的数值高于合格样品。',
  ],
  'leak-below': [
    "A failure's number is below a pass's {share:percent} of the time.",
    '在 {share:percent} 的情况下，不合格样品的数值低于合格样品。',
  ],
  leak: ['That gives the verdict away.', '这会泄露判定结果。'],
} as const satisfies Sentences;
