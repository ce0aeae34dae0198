import type { Sentences } from '../template.ts';

export const screenings = {
  'name-the-sample': [
    '[[Name the sample with ?sample=|Enter the sample’s id]], or [[each|give each]] in a column "sample".',
    '请[[用 ?sample= 指明样品|填写样品编号]]，或在名为 sample 的列中逐条给出。',
  ],
  'no-screening': ['There is no screening {id}.', '没有筛查结果 {id}。'],
  'too-many-to-attach': ['Up to {most:count} spectra are attached at once.', '一次最多关联 {most:count} 条光谱。'],
  'spectra-without-ids': ['The spectra have no ids but the numbers of their rows.', '这些光谱只有行号，没有编号。'],
  'file-without-name': ['The file has no name that could be a sample’s id.', '该文件没有可用作样品编号的文件名。'],
  'bad-sample-id': [
    'The sample of {id:quote} needs an id of 1 to {most} characters.',
    '光谱{id:quote}对应的样品编号须为 1 至 {most} 个字符。',
  ],
  'two-criteria': [
    'Give [["suspectClass" or "expectedClass"|the suspect or the expected classes]], not both.',
    '[[suspectClass 和 expectedClass |可疑类别和预期类别]]只能指定其一。',
  ],
  'name-suspect-classes': [
    'Say what is suspect[[, with "suspectClass" or "expectedClass"]]. The model\'s classes are {classes:quote}.',
    '请[[用 suspectClass 或 expectedClass ]]指明哪些类别可疑。该模型的类别有：{classes:quote}。',
  ],
  'no-class': [
    "There is no class {name:quote}. The model's classes are {classes:quote}.",
    '没有类别{name:quote}。该模型的类别有：{classes:quote}。',
  ],
  'criterion-misfits': [
    '[[{setting:quote}|That criterion]] does not fit this model.[[ Use {settings:or}.]]',
    '[[{setting:quote}|该可疑条件]]不适用于此模型。[[请使用{settings:or}。]]',
  ],
  'worst-grade': ["The model's worst grade is {worst}.", '该模型的最差等级为 {worst} 级。'],
  'name-suspect-values': [
    'Say which values of {target:quote} are suspect[[, with "above", "below" or both]].',
    '请[[用 above、below 或两者]]指明{target:quote}的哪些值可疑。',
  ],
  'all-values-suspect': [
    '[["below" is greater than "above"|The lower bound is above the upper one]], so every value would be suspect.',
    '[[below 大于 above|“低于”的界限大于“高于”的界限]]，这样所有值都会被视为可疑。',
  ],
  'suspect-class': ['The class is {label:quote}.', '类别为{label:quote}。'],
  'unexpected-class': ['The class is {label:quote}, not {expected:or}.', '类别为{label:quote}，而不是{expected:or}。'],
  'suspect-above': ['The value, {value}, is above {above}.', '预测值 {value} 高于 {above}。'],
  'suspect-below': ['The value, {value}, is below {below}.', '预测值 {value} 低于 {below}。'],
  'suspect-grade': ['The grade is {grade}.', '等级为 {grade} 级。'],
  'suspect-outlier': [
    'The spectrum is unlike those that the model learned from.',
    '该光谱与模型学习过的光谱差异较大。',
  ],
  'suspect-interval': [
    'The interval, {low} to {high}, reaches {threshold}.',
    '预测区间 {low} 至 {high} 触及界限 {threshold}。',
  ],
  'suspect-without-interval': [
    'The model gives no interval here, so it cannot clear the sample.',
    '模型在此不给出预测区间，因此无法排除该样品。',
  ],
  'suspect-not-authentic': ['The spectrum is unlike those of genuine samples.', '该光谱与正品的光谱不符。'],
  'criterion-needless': [
    'A model of authenticity needs no criterion: what it rejects is suspect.',
    '真实性模型不需要可疑条件：被它拒绝的样品即为可疑。',
  ],
  'samples-unmatched': [
    'The program has no sample for {count} id{count:s}: {ids}. Their screenings wait for those records. If an id is mistyped, undo the upload.',
    '监测项目中找不到 {count} 个编号对应的样品：{ids}。这些筛查记录将等待样品记录导入。如果编号有误，请撤销本次关联。',
  ],
  'suspects-cleared': [
    'This replaced earlier screenings, and cleared {count} suspect{count:s}: {ids}. Undo the upload to bring them back.',
    '本次关联替换了之前的筛查记录，{count} 个样品不再可疑：{ids}。撤销本次关联即可恢复。',
  ],
  'analysed-left-out': ['Samples that have been analysed were left out: {count}.', '已略去 {count} 个已检验的样品。'],
  'check-needs-number': [
    'Only a model of a number is checked against the laboratory’s results.',
    '只有预测数值的模型才与实验室结果比对。',
  ],
  'check-unknown-unit': [
    'The unit {unit:quote} is not known. Use one such as %, mg/kg or log CFU/g.',
    '无法识别单位{unit:quote}。请使用 %、mg/kg、log CFU/g 等单位。',
  ],
  'check-other-unit': [
    'The laboratory’s results for {analyte:quote} seem to be in another unit than the predictions. Name the model’s unit.',
    '{analyte:quote}的实验室结果与预测值的单位似乎不同。请指明模型的单位。',
  ],
  'check-too-few': [
    'A check needs {fewest} screened samples with a measured result for {analyte:quote}, and has {count}.',
    '核查需要 {fewest} 个已筛查且有{analyte:quote}实测结果的样品，现有 {count} 个。',
  ],
  'check-in-control': [
    'The model agrees with the laboratory: in the last {count} results for {analyte:quote} its bias is {bias}, and {inside} of them fell within the range that it predicted.',
    '模型与实验室结果一致：在最近 {count} 个{analyte:quote}结果中，偏差为 {bias}，{inside} 个落在模型自身的预测区间内。',
  ],
  'check-drifted': [
    'The spectral model {name:quote} has drifted: in the last {count} results for {analyte:quote} its bias is {bias}, and {inside} of them fell within the range that it predicted. Update the model.',
    '光谱模型{name:quote}已漂移：在最近 {count} 个{analyte:quote}结果中，偏差为 {bias}，{inside} 个落在模型自身的预测区间内。请更新模型。',
  ],
  'update-too-few': [
    'An update needs {fewest} screened samples with a result and a kept spectrum, and has {count}.',
    '更新模型需要 {fewest} 个既有检验结果、又保留了光谱的已筛查样品，现有 {count} 个。',
  ],
} as const satisfies Sentences;
