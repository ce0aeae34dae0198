import type { Sentences } from '../template.ts';

export const analysis = {
  'rate-of-samples': [
    '{rate}% ({failures:count} of {samples:count})',
    '{rate}%（{samples:count} 个样品中 {failures:count} 个不合格）',
  ],
  'change-of-rate': ['The failure rate is {rate}, against {against}.', '本期不合格率为 {rate}，对比期为 {against}。'],
  'change-in-parts': [
    'The change of {points} points is made up of {parts:and}.',
    '变化为 {points} 个百分点，其中：{parts}。',
  ],
  'change-by-foods': ['{points} from which foods were sampled', '所抽食品不同 {points}'],
  'change-by-limits': ['{points} from changed limits', '限量调整 {points}'],
  'change-by-strategy': ['{points} from more or less targeted sampling', '抽样方式不同 {points}'],
  'change-by-rest': ['{points} within the same foods', '同种食品自身的变化 {points}'],
  'change-like-for-like': [
    'For the same foods, limits and strategy it is {rate}% against {against}%, {finding}.',
    '按相同的食品、限量和抽样方式比较，本期为 {rate}%，对比期为 {against}%，{finding}。',
  ],
  'change-is-worse': ['which is worse than chance explains', '上升幅度超出随机波动'],
  'change-is-better': ['which is better than chance explains', '下降幅度超出随机波动'],
  'change-is-unclear': ['which shows no clear change', '未见明确变化'],
  'little-comparable': [
    'Little can be compared: {share:percent} of this period’s samples, and {against:percent} of the other’s, are of foods taken in both.',
    '可比较的样品很少：两期都抽过的食品只占本期样品的 {share:percent}、对比期样品的 {against:percent}。',
  ],
  'nothing-comparable': [
    'No food was sampled in the same way in both periods, so it can’t be said whether anything got better or worse.',
    '没有任何食品在两期以相同方式抽过样，无法判断是好转还是恶化。',
  ],
  'foods-not-named': [
    'No attribute has the role of the food, so a change in the foods sampled is not allowed for.',
    '没有属性被指定为食品，因此未考虑所抽食品的变化。',
  ],
  'change-in-one-period': [
    'There are samples in only one of the periods. Failures: {failures:count}, against {against:count}.',
    '只有一期有样品。不合格数：本期 {failures:count}，对比期 {against:count}。',
  ],
  'change-without-rate': [
    'The records don’t say how many samples passed in both periods, so there are no rates to compare. Failures: {failures:count}, against {against:count}.',
    '记录未给出两期各有多少样品合格，无法比较不合格率。不合格数：本期 {failures:count}，对比期 {against:count}。',
  ],
  'period-backwards': [
    'The period from {from:day} to {to:day} ends before it starts.',
    '{from:day} 至 {to:day} 这一期的结束日期早于开始日期。',
  ],
  'periods-overlap': [
    'The two periods overlap. A sample can count in only one of them.',
    '两期有重叠。一个样品只能计入其中一期。',
  ],
  'compare-by-period': [
    'Two periods have no {name} in common to compare. Group by something else[[, such as sampling_quarter]].',
    '两期没有相同的时间段[[（{name}）]]可供比较，请按其他字段分组[[，如 sampling_quarter]]。',
  ],
  'no-supplier-attribute': [
    'No attribute has the role of the producer. [[Name one in "attribute", or give one that role|Give one that role]] in the program’s settings.',
    '没有属性被指定为生产企业。请[[用 attribute 指定，或]]在监测项目的设置中指定。',
  ],
  'no-supplier': ['There are no samples from {name:quote} here.', '此范围内没有{name:quote}的样品。'],
} as const satisfies Sentences;
