import type { Sentences } from '../template.ts';

export const alerts = {
  'named-value': ['{name:attribute} {value:value}', '{name:attribute}{value:value}'],
  'all-of': ['{parts:and}', '{parts:and}'],
  'whole-program': ['the program as a whole', '整个监测项目'],
  'past-limit': ['{analyte:quote} (past its limit by a factor of {times})', '{analyte:quote}（与限量相差 {times} 倍）'],
  'sample-of-food': ['{id:quote} of {food:quote}', '{id:quote}（食品{food:quote}）'],
  'alert-fails': ['Sample {sample}, taken on {raisedOn:day}, fails.', '{raisedOn:day}抽取的样品{sample}不合格。'],
  'alert-does-not-fail': [
    'Sample {sample}, taken on {raisedOn:day}, does not fail, but may be harmful.',
    '{raisedOn:day}抽取的样品{sample}未判为不合格，但可能危害健康。',
  ],
  'alert-harm-grams': [
    '{grams} g of it takes a child of {kg} kg to the acute reference dose of {analyte:quote}.',
    '体重 {kg} kg 的儿童食用 {grams} g 即达到{analyte:quote}的急性参考剂量。',
  ],
  'alert-harm-percent': [
    'A large portion gives {percent}% of the acute reference dose of {analyte:quote}.',
    '食用一大份即达到{analyte:quote}急性参考剂量的 {percent}%。',
  ],
  'alert-fails-on': [
    'Sample {sample}, taken on {raisedOn:day}, fails on {failures}.',
    '{raisedOn:day}抽取的样品{sample}不合格：{failures}。',
  ],
  'alert-failed-before': [
    'Its producer {producer:quote} also failed on {sampledOn:day}.',
    '其生产企业{producer:quote}在{sampledOn:day}也有样品不合格。',
  ],
  'alert-same-hazard': ['That was on the same hazard.', '两次的不合格项目相同。'],
  'alert-same-food': ['That was in the same food.', '两次为同一种食品。'],
  'alert-fails-often': ['It fails more often than its samples predict.', '其不合格次数多于按其样品推算的预期。'],
  'alert-rules': ['[[It meets the rule{rules:s} {rules:quote}.]]', '[[符合规则{rules:quote}。]]'],
  'alert-failures': [
    'Failures are rising for {place}: {observed} of {samples} samples have failed since {since:day}, where {expected} would be expected.',
    '{place}的不合格样品正在增多。自{since:day}起，{samples} 个样品中有 {observed} 个不合格，而预期为 {expected} 个。',
  ],
  'alert-failures-on-day': [
    'Several samples of one day fail for {place}: {observed} of {samples} on {since:day}, where {expected} would be expected.',
    '{place}在同一天有多个样品不合格。{since:day}的 {samples} 个样品中有 {observed} 个不合格，而预期为 {expected} 个。',
  ],
  'alert-of-detections': [
    'These are only the samples in which it was found, since the records list no others.',
    '记录未列出该项目未检出的样品，因此只统计了检出它的样品。',
  ],
  'alert-levels': [
    'Passing results are nearing their limit for {place}: {samples} samples since {since:day} average {observed} of it, where {expected} would be expected.',
    '{place}的合格结果正在接近限量。自{since:day}起，{samples} 个样品平均达到限量的 {observed}，而预期为 {expected}。',
  ],
  'alert-mostly-in': ['Most of the rise is in {place}.', '上升主要集中在{place}。'],
  'alert-most-in': ['Most of them are in {place}.', '其中多数属于{place}。'],
  'alert-hazard': [
    'The hazard in {failures} of the failures is {analyte:quote}.',
    '其中 {failures} 个的不合格项目为{analyte:quote}。',
  ],
  'alert-limit-lowered': [
    'The limit on {analyte:quote} for {place} is lowered from {from} to {to}.',
    '{place}中{analyte:quote}的限量由 {from} 收紧为 {to}。',
  ],
  'alert-limit-raised': [
    'The limit on {analyte:quote} for {place} is raised from {from} to {to}.',
    '{place}中{analyte:quote}的限量由 {from} 放宽为 {to}。',
  ],
  'alert-limit-from-table': [
    'The table of limits gives it from {raisedOn:day}.',
    '按限量表，新限量自{raisedOn:day}起生效。',
  ],
  'alert-limit-from-records': [
    'The records first show it on {raisedOn:day}.',
    '记录中最早于{raisedOn:day}出现新限量。',
  ],
  'alert-limit-share': [
    'Under the new limit, {share} of recent samples would fail: {failingAfter} of the {samples} taken from {since:day} to {lastOn:day}, against {failingBefore} under the old one.',
    '按新限量，近期样品将有 {share} 不合格：{since:day}至{lastOn:day}的 {samples} 个样品中有 {failingAfter} 个，按原限量则为 {failingBefore} 个。',
  ],
  'alert-limit-turns-none': [
    'It changes no verdict among the {samples} sample{samples:s} taken from {since:day} to {lastOn:day}.',
    '{since:day}至{lastOn:day}的 {samples} 个样品，判定均不因此改变。',
  ],
  'alert-limit-since': [
    'In the year after the change, it alone fails {count} sample{count:s}.',
    '变更后一年内，有 {count} 个样品仅因此而不合格。',
  ],
  'alert-new-evidence': ['There is new evidence.', '出现了新的证据。'],
  'rule-misspelt': [
    'The rule {rule:quote} names {name:quote}, which is no known analyte. Did you mean {nearest:quote}? If it is spelt rightly, first give it a limit or an alias.',
    '规则{rule:quote}中的{name:quote}不是已知的检验项目。是否应为{nearest:quote}？如拼写无误，请先为其设置限量或别名。',
  ],
  'rule-matches-nothing': [
    'The rule {rule:quote} names {name:quote}, which no sample has yet.',
    '规则{rule:quote}中的{name:quote}尚未在任何样品中出现。',
  ],
  'only-failures': ['All {count} samples of {date:day} fail.', '{date:day}的 {count} 个样品全部不合格。'],
  'only-failures-from': [
    'Every sample that {reporter:quote} reports for {date:day} fails ({count} in all).',
    '{reporter:quote}通报的{date:day}的 {count} 个样品全部不合格。',
  ],
  'only-failures-of': [
    'All {count} samples of {category:quote} that {reporter:quote} reports for {date:day} fail.',
    '{reporter:quote}通报的{date:day}的 {count} 个{category:quote}样品全部不合格。',
  ],
  'only-failures-advice': [
    'It looks as if only failures were published, so unless that day has passing samples in another batch, these enter no trend. If so, give them the strategy "failures-only", which keeps them out of rates too. If not, give them "targeted".',
    '似乎只公布了不合格样品；除非其他批次中有当天的合格样品，否则它们不计入趋势。如确实如此，请将抽样方式设为“仅公布不合格”，使其也不计入不合格率；否则请设为“专项抽检”。',
  ],
  'no-alert': ['There is no alert {id}.', '没有预警 {id}。'],
  'alert-ended': [
    'The alert {id} is {state:term}, so it cannot be {wanted:term}.',
    '预警 {id} {state:term}，不能改为“{wanted:term}”。',
  ],
} as const satisfies Sentences;
