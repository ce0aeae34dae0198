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
  'empty-segment': ['No sample or candidate is in the segment {named}.', '已有样品和候选样品中都没有类别{named}。'],
  'minimums-over-budget': [
    'The minimums of {segments} segments need {needed} samples, and the budget is {budget}.',
    '{segments} 个类别的下限共需 {needed} 个样品，而计划总数只有 {budget} 个。',
  ],
  'attribute-unknown-to-plan': [
    '{attribute:quote} is known for none of the samples to choose from. Give candidates that have it.',
    '可选样品均未填写{attribute:quote}。请提供含有该属性的候选清单。',
  ],
  'nothing-to-plan-from': [
    'There are no samples to plan from, up to the plan’s date. Failures-only ones do not count: [[post|import]] full lists, or give candidates.',
    '截至计划开始日期，没有可用于制定计划的样品，“仅公布不合格”的样品不计在内。请导入含合格样品的记录，或上传候选清单。',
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
  'segment-twice': ['The segment {named} is listed twice.', '类别{named}出现了两次。'],
  'too-many-segments-to-plan': [
    'There are more than {most:count} segments. Divide the plan by fewer attributes.',
    '类别超过 {most:count} 个。请减少分组属性。',
  ],
  'minimums-over-money': [
    'The minimums cost {needed:count}, and there is {money:count} to spend.',
    '各类别的下限共需经费 {needed:count}，而可用经费只有 {money:count}。',
  ],
  'cost-unknown': [
    'A budget in money needs the cost of every sample, and {named} has none. Give a usual [["cost"|cost]].',
    '按经费制定计划需要每个样品的费用，而{named}没有。请填写通用的单个样品费用[[（cost）]]。',
  ],
  'list-needs-count': [
    '{column:quote} must be a whole number of samples, and is {value:quote} for {row:quote}.',
    '{column:quote}必须是样品个数（整数），而{row:quote}一行为{value:quote}。',
  ],
  'list-names-no-segment': [
    'The list has no column that says what to sample. Add one of the program’s attributes, such as the food.',
    '清单中没有说明抽检对象的列。请添加该监测项目的某个属性，如食品名称。',
  ],
  'list-figure-twice': [
    'The columns {first:quote} and {second:quote} give the same figure. Remove or rename one.',
    '{first:quote}和{second:quote}两列给出的是同一项数据。请删除或重命名其中一列。',
  ],
  'list-needs-amount': [
    '{column:quote} must be a positive number with no unit, and is {value:quote} for {row:quote}.',
    '{column:quote}必须是不带单位的正数，而{row:quote}一行为{value:quote}。',
  ],
  'plan-needs-budget': [
    'Give a [["budget"|budget]] in samples, or [["money"|in money]].',
    '请填写抽样数量[[（budget）]]或经费[[（money）]]。',
  ],
  'precision-needs-prevalence': [
    'A precision is only for the objective [["prevalence"|of estimating prevalence]].',
    '精度仅适用于估计不合格率的计划[[（prevalence）]]。',
  ],
  'plan-ends-early': [
    'The plan would end on {until:day}, before it starts on {date:day}.',
    '计划的结束日期 {until:day} 早于开始日期 {date:day}。',
  ],
  'plan-too-long': ['A plan may span {most} months at most.', '计划最长为 {most} 个月。'],
  'plan-leaves-money': [
    'The caps or the candidates do not allow all of the money to be spent.',
    '受上限或候选样品数所限，经费未能用完。',
  ],
  'precision-reached': [
    'The stated precision needs {needed:count} random samples in {segments:count} segment{segments:s}, and the plan has {samples:count}.',
    '达到所需精度须在 {segments:count} 个类别中随机抽取 {needed:count} 个样品，计划已安排 {samples:count} 个。',
  ],
  'precision-not-reached': [
    'The stated precision is not reached. It needs {needed:count} random samples in {segments:count} segment{segments:s}, and the plan has {samples:count}. Each line says what it can detect.',
    '未达到所需精度：须在 {segments:count} 个类别中随机抽取 {needed:count} 个样品，而计划只有 {samples:count} 个。各行列出了其检出能力。',
  ],
  'plan-has-new-segments': [
    'The program has no samples of {count:count} listed segment{count:s}, such as {named}. Check the spelling.',
    '清单中有 {count:count} 个类别从未抽检过，例如{named}。请核对写法。',
  ],
  'plan-data-stale': [
    'The data is stale: the newest sample is from {newest:day}, {days:count} days before the plan starts. Import newer results before you adopt it.',
    '数据已过时：最新样品抽取于 {newest:day}，比计划开始早 {days:count} 天。请先导入较新的结果，再采用本计划。',
  ],
  'plan-limit-may-be-raised': [
    'The limit for {analyte:quote} has been raised for {foods} food{foods:s} since {since:day}. {share:percent} of the expected failures are in segments where it is the main hazard, and that have not been sampled since. If their limits were raised too, put them in the table of limits and plan again.',
    '自 {since:day} 起，已有 {foods} 种食品的{analyte:quote}限量被放宽。预期不合格数中有 {share:percent} 来自以该项目为主要危害、且此后未再抽检的类别。若其限量也已放宽，请录入限量表后重新制定计划。',
  ],
  'plan-history-frozen': [
    'This generation’s forecast is from an earlier release, and knows only the records that it was trained on. Train a new one.',
    '当前模型的预测来自旧版本，只包含训练时的记录。请重新训练。',
  ],
  'plan-rests-on-corrections': [
    'The plan expects {with} failures. Without the experts’ corrections, the same samples would be expected to find {without}.',
    '计划预期发现 {with} 个不合格样品。若不计专家修正，同样的样品预期发现 {without} 个。',
  ],
  'plan-replanned': ['The rest was planned again from {date:day}.', '自 {date:day} 起的剩余部分已重新安排。'],
  'plan-has-ended': [
    'The plan ended on {until:day}, so there is no rest to plan.',
    '计划已于 {until:day} 结束，没有可重新安排的部分。',
  ],
  'plan-outdated': [
    'The records or the generation have changed since this plan was shown. Make it again.',
    '本计划显示之后，记录或模型已有变化。请重新生成。',
  ],
  'storing-needs-expert': ['Only an expert or an admin may store a plan.', '只有专家或管理员才能保存计划。'],
  'no-plan': ['There is no plan named {name:quote}.', '没有名为{name:quote}的计划。'],
  'no-plan-revision': ['The plan {name:quote} has no revision {revision}.', '计划{name:quote}没有第 {revision} 版。'],
  'plan-exists': [
    'There is already a plan named {name:quote}. Edit it, or choose another name.',
    '已有名为{name:quote}的计划。请修改该计划，或另取名称。',
  ],
  'plan-revised': [
    'The plan’s latest revision is {revision}, by {author:quote}. Read it first.',
    '计划的最新版本是{author:quote}编写的第 {revision} 版。请先查看。',
  ],
  'plan-approved': [
    'Revision {revision} was already approved by {approvedBy:quote}.',
    '第 {revision} 版已由{approvedBy:quote}批准。',
  ],
  'plan-in-use': ['A plan that has been approved or has batches is kept.', '已批准或已关联批次的计划不能删除。'],
  'no-such-line': ['The plan has no line for {named} that can be changed.', '计划中没有可修改的{named}一行。'],
  'candidate-gives-one': ['A candidate gives one sample at most.', '每个候选对象最多抽取一个样品。'],
  'plan-would-be-empty': ['The plan would have no samples left.', '修改后计划中将没有任何样品。'],
  'line-for-failures': ['For its risk: {forecast} are forecast to fail.', '风险较高：预测不合格率为 {forecast}。'],
  'line-for-harm': [
    'For its harm: {forecast} are forecast to fail, with a mean severity of {severity}.',
    '危害较大：预测不合格率为 {forecast}，平均严重度为 {severity}。',
  ],
  'line-for-learning': [
    'To learn: too few recent samples to be sure of its rate.',
    '为了解情况：近期样品太少，不合格率尚不确定。',
  ],
  'line-for-minimum': ['To meet its minimum.', '为满足最少数量。'],
  'line-for-suspect': ['A screening calls it suspect.', '筛查结果可疑。'],
  'line-for-random': ['Drawn by lot, for a fair estimate.', '随机抽取，用于无偏估计。'],
  'line-corrected': [
    'Without the experts’ corrections, its forecast is {forecast}.',
    '若不计专家修正，预测值为 {forecast}。',
  ],
  'line-edited': ['Changed by hand from {from:count}: {reason}', '由 {from:count} 个人工调整：{reason}'],
  'never-sampled': ['It has never been sampled.', '从未抽检过。'],
  'segment-past': [
    '{failures:count} of {judged:count} failed, up to {last:day}.',
    '截至 {last:day}，{judged:count} 个样品中有 {failures:count} 个不合格。',
  ],
  'segment-past-now': [
    'Under today’s limits, known or presumed, {failures:count} would.',
    '按现行限量（已知或推定）则为 {failures:count} 个。',
  ],
  'segment-past-acute': [
    '{samples:count} passed but reached the acute reference dose.',
    '另有 {samples:count} 个虽合格，但达到了急性参考剂量。',
  ],
} as const satisfies Sentences;
