import type { Sentences } from '../template.ts';

export const risk = {
  'weight-of-value': ['{attribute:attribute}: {value}', '{attribute:attribute}：{value}'],
  'weight-of-severity': ['{name}: severity', '{name}：严重度'],
  'weight-of-tier': ['{name}: tier {tier}', '{name}：{tier} 档'],
  'no-weighted-attribute': [
    'There is no attribute in the active generation named {name:quote}.',
    '当前模型版本中没有属性{name:quote}。',
  ],
  'no-weighted-analyte': [
    'There is no analyte in the active generation named {name:quote}.',
    '当前模型版本中没有检验项目{name:quote}。',
  ],
  'too-many-dimensions': ['[["by" takes|Group by]] up to {most} names.', '最多按 {most} 项分组[[（by）]]。'],
  'too-many-segments': [
    'That makes over {most} segments, which is the limit. Filter, or group by less.',
    '分组数超过了 {most} 个的上限。请先筛选，或减少分组字段。',
  ],
  'first-tier-fixed': [
    'Tier 1 always weighs 1, so that a non-detect changes no score.',
    '1 档的权重恒为 1，以免未检出的结果改变评分。',
  ],
  'tier-below-first': [
    'No tier can weigh less than tier 1, which weighs 1.',
    '各档的权重不能低于 1 档，即不能小于 1。',
  ],
  'risk-of-failing': [
    'Sample {sample:quote} fails, so its risk is from {bound} to 1. Only a new result changes a verdict.',
    '样品{sample:quote}不合格，其风险值须在 {bound} 至 1 之间。只有新的检验结果才能改变判定。',
  ],
  'risk-of-passing': [
    'Sample {sample:quote} does not fail, so its risk is from 0 to {bound}. Only a new result changes a verdict.',
    '样品{sample:quote}未判为不合格，其风险值须在 0 至 {bound} 之间。只有新的检验结果才能改变判定。',
  ],
  'bad-change': [
    'A change is {attribute, value, weight}, {analyte, tier, weight}, {analyte, severity} or {sample, risk}.',
    '每项修正须为 {attribute, value, weight}、{analyte, tier, weight}、{analyte, severity} 或 {sample, risk}。',
  ],
  'change-undoes-change': [
    'This undoes an earlier change in the same correction. No tier can weigh less than the one below.',
    '此项会抵消同一次修正中前面的一项。各档的权重不能低于下一档。',
  ],
  'correction-needs-reason': ['A correction needs a [["reason"|reason]].', '修正必须填写理由[[（reason）]]。'],
  'changed-to': [
    'It is now {current}.[[ To replace that, send it as "expected".]]',
    '当前值为 {current}。[[如需替换，请将该值作为 expected 发送。]]',
  ],
  'changed-by': [
    'It is now {current}, set by {author}.[[ To replace that, send it as "expected".]]',
    '当前值为 {current}，由 {author} 设定。[[如需替换，请将该值作为 expected 发送。]]',
  ],
  'changed-meanwhile': [
    'A number is not the one that you saw. Nothing was stored.',
    '有数值已不是您之前看到的值。未保存任何内容。',
  ],
  'no-correction': ['There is no correction {id}.', '没有修正 {id}。'],
  'correction-ended': [
    'This correction has been revoked or set aside, or has expired.',
    '该修正已被撤销、搁置或已到期。',
  ],
  'correction-not-proposed': ['This correction is not waiting for approval.', '该修正不在待批准状态。'],
  'proposal-overtaken': [
    'Another correction has set the same number since this one was proposed. Turn it down, and propose it again.',
    '该修正提出之后，另一项修正已设定了同一数值。请驳回后重新提出。',
  ],
  'own-work': [
    'This program needs a second expert’s approval, so you cannot approve your own work.',
    '该监测项目要求由另一位专家批准，您不能批准自己提交的内容。',
  ],
  'approval-needs-admin': [
    'Only an admin can turn off the approval by a second expert.',
    '只有管理员才能关闭“须由另一位专家批准”。',
  ],
} as const satisfies Sentences;
