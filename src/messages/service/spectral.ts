import type { Sentences } from '../template.ts';

export const spectral = {
  'the-spectrum': ['The spectrum {id:quote}', '光谱{id:quote}'],
  'too-few-bands': [
    '{owner} needs at least {fewest} bands, and has {bands}.',
    '{owner}至少需要 {fewest} 个波段，现只有 {bands} 个。',
  ],
  'axis-not-numeric': ['{owner} has an axis position that is not a number.', '{owner}的横轴上有不是数值的位置。'],
  'axis-repeats': [
    '{owner} has the position {repeated} twice on its axis.',
    '{owner}的横轴上，位置 {repeated} 出现了两次。',
  ],
  'values-miss-axis': [
    'The spectrum {id:quote} has {values} values for {positions} positions on its axis.',
    '光谱{id:quote}有 {values} 个值，横轴却有 {positions} 个位置。',
  ],
  'value-out-of-range': [
    'The spectrum {id:quote} has {value} at {at}: a value must be a number within ±{largest}.',
    '光谱{id:quote}在 {at} 处的值为 {value}，而值必须是 ±{largest} 以内的数。',
  ],
  'constant-spectrum': [
    'The spectrum {id:quote} is constant ({value}), so it holds no measurement.',
    '光谱{id:quote}的值恒为 {value}，不含测量信息。',
  ],
  'range-too-narrow': [
    'The spectrum {id:quote} runs from {from} to {to}, but the model needs {low} to {high}.',
    '光谱{id:quote}的范围是 {from} 至 {to}，而模型需要 {low} 至 {high}。',
  ],
  'range-has-gap': [
    'The spectrum {id:quote} has no values between {from} and {to}, but the model needs {low} to {high}.',
    '光谱{id:quote}在 {from} 至 {to} 之间没有数据，而模型需要 {low} 至 {high}。',
  ],
  'model-format': [
    'This model has format {format}, and this release reads format {known}.',
    '该模型的格式版本为 {format}，而当前版本只能读取格式 {known}。',
  ],
  'preset-and-recipe': ['Give a preset or a recipe, not both.', '预设和方案只能指定其一。'],
  'no-preset': ['There is no preset {preset:quote}. Use one of {known}.', '没有预设{preset:quote}。可选：{known}。'],
  'preset-for-other-task': [
    'The preset {name} predicts {tasks:or}, but this task is {task}. Use the preset auto[[, or set the task]].',
    '预设“{name:term}”用于预测{tasks:or}，而当前任务是预测{task}。请改用自动预设[[，或指定 task]]。',
  ],
  'model-for-other-task': [
    'The model {name} predicts {tasks:or}, but this task is {task}. Use the preset auto[[, or set the task]].',
    '模型 {name} 用于预测{tasks:or}，而当前任务是预测{task}。请改用自动预设[[，或指定 task]]。',
  ],
  'task-class': ['a class', '类别'],
  'task-number': ['a number', '数值'],
  'task-grades': ['grades', '等级'],
  'recipe-top': ['the top level', '顶层'],
  'recipe-list': ['a list of at most {most}', '不超过 {most} 项的列表'],
  'recipe-step': ['step {step}', '第 {step} 步'],
  'recipe-name-of': ['the name of {place}', '{place} 的名称'],
  'recipe-order': [
    'In the recipe, {step} must come before {other}: it works on bands.',
    '方案中，{step} 作用于波段，必须排在 {other} 之前。',
  ],
  'recipe-up-to-most': ['no more than most ({most})', '不大于 most（{most}）的数'],
  'recipe-needless-search': [
    'A search finds C and gamma, which {model} does not have. Leave it out.',
    '搜索用于确定 C 和 gamma，而 {model} 没有这两个参数。请去掉搜索。',
  ],
  'recipe-kernel-twice': [
    'In the recipe, give C and gamma once each: as a value, or as a range to search.',
    '方案中，C 和 gamma 各只能指定一次：给出数值，或给出搜索范围。',
  ],
  'recipe-odd': ['odd, and no more than the {bands} bands', '不大于波段数（{bands}）的奇数'],
  'recipe-below-window': ['below the window ({window})', '小于窗口宽度（{window}）的数'],
  'recipe-up-to-order': ['no more than the order ({order})', '不大于多项式阶数（{order}）的数'],
  'recipe-setting': ['{name} of {place}', '{place} 的 {name}'],
  'a-list': ['a list', '列表'],
  'an-object': ['an object', '对象'],
  'recipe-needs': ['In the recipe, {place} must be {wanted}.', '方案中，{place} 必须是{wanted}。'],
  'recipe-needs-other': [
    'In the recipe, {place} must be {wanted}, not {value}.',
    '方案中，{place} 必须是{wanted}，而不是 {value}。',
  ],
  'recipe-integer': ['a whole number from {minimum} to {most}', '介于 {minimum} 与 {most} 之间的整数'],
  'recipe-number': ['a number from {minimum} to {most}', '介于 {minimum} 与 {most} 之间的数'],
  'recipe-unknown-setting': [
    'In the recipe, {place} has no setting {name:quote}. It takes: {known}.',
    '方案中，{place} 没有设置项{name:quote}。可用：{known}。',
  ],
  'recipe-one-of': ['one of {choices}', '以下之一：{choices}'],
  'recipe-range': ['a range with low at or below high', '下限（low）不大于上限（high）的范围'],
  recipe: ['{steps:steps}', '{steps:steps}'],
  'step-derivative': ['derivative {derivative} ({window} bands)', '{derivative} 阶导数（{window} 个波段）'],
  'step-smoothing': ['smoothing ({window} bands)', '平滑（{window} 个波段）'],
  'step-whitened-pca': ['whitened pca', '白化 PCA'],
  'step-of-size': ['{name:term} ({size})', '{name:term}（{size}）'],
  'judged-on-test-rows': [
    'The figures come from the rows marked test, which took no part in any choice.',
    '各项指标来自标记为 test 的行，这些行未参与任何选择。',
  ],
  'judged-on-outer-folds': [
    'No row with a target is marked test. The figures come from repeating the whole training without each fold in turn; the model then learnt from all rows.',
    '有参考值的行均未标记为 test。各项指标来自依次留出每一折后重复的完整训练；最终模型使用了全部行。',
  ],
  'judged-on-held-out-rows': [
    'No row with a target is marked test. The figures come from repeating the whole training without the judged rows; the model then learnt from all rows.',
    '有参考值的行均未标记为 test。各项指标来自留出评估行后重复的完整训练；最终模型使用了全部行。',
  ],
  'blank-targets': ['Rows with a blank target were left out: {count}.', '已略去参考值为空的 {count} 行。'],
  'odd-split': [
    'Only the split "test" is held out. Rows marked {mark:quote} were trained on.',
    '只有标记为 test 的行留作测试，标记为{mark:quote}的行已用于训练。',
  ],
  'few-judged': [
    'Few rows were judged ({count}), so the figures are rough.',
    '参与评估的光谱较少（{count} 条），各项指标仅供粗略参考。',
  ],
  'test-only-classes': [
    'Only test rows have {classes:quote}, so the model never answers that.',
    '{classes:quote}只出现在测试行中，模型不会给出该结果。',
  ],
  'unseen-grades': ['No training row has {grades}.', '训练行中没有{grades}。'],
  'grade-of': ['grade {grade} of {column:quote}', '{column:quote}的 {grade} 级'],
  'many-outliers': [
    '{count} of the {judged} judged spectra are unlike the training spectra. Train on spectra like them too.',
    '参与评估的 {judged} 条光谱中有 {count} 条与训练光谱差异较大，请补充同类光谱后再训练。',
  ],
  'weak-rpd': ['An RPD below {least} is too weak for screening.', 'RPD 低于 {least}，不足以用于筛查。'],
  'rows-capped': [
    'Settings were chosen on about {search} of the rows. Bands are selected on at most {bands}, and a kernel model learns from at most {kernel}.',
    '参数依据约 {search} 行选定。波段选择最多使用 {bands} 行，核模型最多使用 {kernel} 行。',
  ],
  'bands-differ': [
    'Spectrum {id:quote} has {count} bands, and the first has {bands}.',
    '光谱{id:quote}有 {count} 个波段，而第一条光谱有 {bands} 个。',
  ],
  'value-not-numeric': ['Spectrum {id:quote} has a value that is not a number.', '光谱{id:quote}中有不是数值的值。'],
  'nothing-to-pick': [
    'There is nothing to pick: rows marked "test" are never picked.',
    '没有可选的样品：标记为 test 的行不参与挑选。',
  ],
  'count-of-spectra': [
    'The count must be from 1 to {most}, the number of spectra. It is {count}.',
    '挑选数量须在 1 至 {most}（光谱总数）之间，现为 {count}。',
  ],
  'count-of-untested': [
    'The count must be from 1 to {most}, the number of spectra that are not marked "test". It is {count}.',
    '挑选数量须在 1 至 {most}（未标记为 test 的光谱数）之间，现为 {count}。',
  ],
  'too-many-to-pick-from': [
    '{method:term} picks from at most {most} spectra, and there are {count}.',
    '{method:term} 最多从 {most} 条光谱中挑选，现有 {count} 条。',
  ],
  'spxy-needs-target': [
    'SPXY needs a target, and the dataset has none. hac-llr and kennard-stone need none.',
    'SPXY 需要参考值，而该数据集没有。HAC-LLR 和 Kennard-Stone 不需要参考值。',
  ],
  'spxy-needs-every-target': [
    'SPXY needs the target of every spectrum, and {id:quote} has no {target:quote}. hac-llr and kennard-stone need none.',
    'SPXY 需要每条光谱的参考值，而{id:quote}缺少{target:quote}。HAC-LLR 和 Kennard-Stone 不需要参考值。',
  ],
  'no-target': ['The dataset has no target {wanted:quote}. {known}', '数据集中没有参考值列{wanted:quote}。{known}'],
  'known-targets': ['It has {names:quote}.', '现有：{names:quote}。'],
  'no-targets': ['It has no targets.', '该数据集没有参考值列。'],
  'indicators-and-target': [
    'Indicators are for grades. Give them, or a target, but not both.',
    '指标用于分级。指标和参考值列只能指定其一。',
  ],
  'grades-need-indicators': [
    'Grades need indicators, each with a column and its cuts.',
    '分级需要指标，每个指标须指定一列及其分界值。',
  ],
  'name-the-target': [
    'Name the target that the model should predict from this dataset. {known}',
    '请指定模型要预测的参考值列。{known}',
  ],
  'indicator-count': ['Give 1 to {most} indicators, not {count}.', '请指定 1 至 {most} 个指标，现为 {count} 个。'],
  'indicator-twice': ['The indicator {name:quote} is given twice.', '指标{name:quote}重复了。'],
  'bad-cuts': [
    'The cuts of {name:quote} must be 1 to {most} numbers, each above the last.',
    '{name:quote}的分界值须为 1 至 {most} 个依次增大的数。',
  ],
  'target-not-numeric': [
    'The target {name:quote} must hold numbers within ±{largest}, but has {cell:quote} for {id:quote}. Correct the cell, or leave it blank.',
    '参考值列{name:quote}须为 ±{largest} 以内的数，而{id:quote}的值是{cell:quote}。请更正该单元格，或留空。',
  ],
  'test-rows-leak': [
    'Test rows that repeat a training spectrum or share its group flatter the figures: there are {shared}.',
    '有 {shared} 个测试行与训练光谱重复或同组，指标会偏于乐观。',
  ],
  'folds-by-row': [
    '{obstacle}, so folds go by row. A new group may do worse than they show.',
    '{obstacle}，因此按行分折。模型在新分组上的表现可能不如所示。',
  ],
  'repeated-scans': [
    'Many neighbouring rows look like scans of one sample, and were kept in one fold. A group column can say which are.',
    '许多相邻行像是同一样品的重复扫描，已划入同一折。可用 group 列明确分组。',
  ],
  'class-of-one-group': [
    'Cross-validation cannot judge a class that comes from one group: {classes:quote}.',
    '交叉验证无法评估只来自一个分组的类别：{classes:quote}。',
  ],
  'few-groups': [
    'The training rows have fewer groups ({count}) than folds ({folds})',
    '训练行的分组数（{count}）少于折数（{folds}）',
  ],
  'classes-of-one-group': ['Most classes come from one group each', '多数类别各自只来自一个分组'],
  'too-few-spectra': [
    'Training needs at least {fewest} spectra with a value for {names:quote}, and has {count} ({test} more are marked test, and {blank} are blank).',
    '训练至少需要 {fewest} 条有{names:quote}值的光谱，现有 {count} 条（另有 {test} 条标记为 test，{blank} 条为空）。',
  ],
  'constant-target': [
    'The target {name:quote} is constant ({value:quote}) in the training rows, so there is nothing to learn.',
    '训练行中，参考值{name:quote}恒为{value:quote}，无从学习。',
  ],
  'blank-rows': ['Rows with a blank, NA or a dash were left out: {blank}.', '已略去为空、NA 或短横线的 {blank} 行。'],
  'too-many-classes': [
    'The target has {count} classes, and a model takes at most {most}.',
    '参考值有 {count} 个类别，而模型最多支持 {most} 个。',
  ],
  'class-of-one': [
    'The class {name:quote} has only one member in the training rows. A class needs at least 2: add some, or leave it blank.',
    '类别{name:quote}在训练行中只有一条光谱。每个类别至少需要 2 条：请补充，或将其留空。',
  ],
  'one-grade': [
    'The cuts give every training spectrum the same grades: {column:quote} runs from {from} to {to}, and is cut at {cuts:and}.',
    '按这些分界值，所有训练光谱的等级都相同：{column:quote}的范围是 {from} 至 {to}，分界值为 {cuts:and}。',
  ],
  'same-spectra': ['All the training spectra are the same.', '所有训练光谱都相同。'],
  'spectra-miss-ids': ['There are {spectra} spectra for {ids} ids.', '有 {spectra} 条光谱，却有 {ids} 个编号。'],
  'the-dataset': ['The dataset', '数据集'],
} as const satisfies Sentences;
