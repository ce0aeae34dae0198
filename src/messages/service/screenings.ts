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
} as const satisfies Sentences;
