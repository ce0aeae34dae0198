import type { Sentences } from '../template.ts';

export const plans = {
  segment: ['[[{json}|{values:quote}]]', '[[{json}|{values:quote}]]'],
  'minimum-over-cap': ['The minimum of {minimum} is above the cap of {cap}.', '下限 {minimum} 高于上限 {cap}。'],
  'segment-misnamed': [
    'The segment {named} must name the attributes [[of "by"|that divide the plan]]: {by:attribute}.',
    '类别{named}必须指明[[ by 中的|用于分组的]]各个属性：{by:attribute}。',
  ],
  'minimum-over-size': [
    'The segment {named} has a minimum of {minimum}, and {size} candidates.',
    '类别{named}的下限为 {minimum}，却只有 {size} 个候选样品。',
  ],
  'minimum-over-own-cap': [
    'The segment {named} has a minimum of {minimum}, and a cap of {cap}.',
    '类别{named}的下限为 {minimum}，上限却为 {cap}。',
  ],
  'empty-segment': [
    'No recent sample or candidate is in the segment {named}.',
    '近期样品和候选样品中都没有类别{named}。',
  ],
  'minimums-over-budget': [
    'The minimums of {segments} segments need {needed} samples, and the budget is {budget}.',
    '{segments} 个类别的下限共需 {needed} 个样品，而计划总数只有 {budget} 个。',
  ],
  'attribute-unknown-to-plan': [
    '{attribute:quote} is known for none of the samples to choose from. Give candidates that have it.',
    '可选样品均未填写{attribute:quote}。请提供含有该属性的候选清单。',
  ],
  'nothing-to-plan-from': [
    'There are no samples to plan from. Failures-only ones do not count: [[post|import]] full lists, or give candidates.',
    '没有可用于制定计划的样品，“仅公布不合格”的样品不计在内。请导入含合格样品的记录，或上传候选清单。',
  ],
  'plan-falls-short': [
    'The caps or the candidates allow only {samples} of the {budget} samples.',
    '受上限或候选样品数所限，{budget} 个样品中只能安排 {samples} 个。',
  ],
  'plan-needs-segments': [
    '[[Give "by", such as ["food", "origin"], or a list of "candidates".|Choose what to divide the plan by, or upload candidates.]]',
    '请指定[[ by（如 ["food", "origin"]）|分组属性]]，或提供候选清单[[（candidates）]]。',
  ],
  'bounds-need-segments': [
    'Minimums and caps are for segments. [[Name their attributes in "by"|Choose what to divide the plan by]].',
    '下限和上限针对各个类别。请[[在 by 中|先]]指定分组属性。',
  ],
} as const satisfies Sentences;
