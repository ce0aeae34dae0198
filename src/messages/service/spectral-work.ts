import type { Sentences } from '../template.ts';

export const spectralWork = {
  'no-dataset': ['There is no dataset {id}.', '没有数据集 {id}。'],
  'no-model': ['There is no model {id}.', '没有模型 {id}。'],
  'no-selection': ['There is no selection {id}.', '没有样品挑选任务 {id}。'],
  'selection-not-done': ["The selection's job is {state:term}.", '样品挑选任务的状态为“{state:term}”。'],
  'too-few-to-compare': [
    'Too few spectra have a reference number to compare the methods.',
    '有参考数值的光谱太少，无法比较各种方法。',
  ],
  'name-the-program': [
    "Say [[with ?program= ]]which of this key's programs it belongs to: {programs}.",
    '请[[用 ?program= ]]指明它属于该密钥的哪个监测项目：{programs}。',
  ],
  'id-twice': ['The id {id:quote} is used twice.', '编号{id:quote}重复了。'],
  'spectrum-range': ['{id:quote} runs from {from} to {to}', '{id:quote}的范围是 {from} 至 {to}'],
  'spectrum-unit': ['{id:quote} is in {unit}', '{id:quote}的单位是 {unit}'],
  'units-differ': [
    'The spectra of a dataset need one axis, but {one} and {other}.',
    '同一数据集的光谱须使用同一种横轴，而{one}，{other}。',
  ],
  'ranges-differ': [
    'The spectra of a dataset must share nine tenths of their range, but {one} and {other}.',
    '同一数据集的光谱须有九成以上的范围重合，而{one}，{other}。',
  ],
  'the-shared-range': ['The range that all the spectra share', '所有光谱的共同范围'],
  interpolated: [
    'Spectra on other grids ({count}, such as {example:quote}) were interpolated to that of {id:quote}, from {from} to {to}.',
    '有 {count} 条光谱（如{example:quote}）的波段位置不同，已按{id:quote}的波段插值，范围为 {from} 至 {to}。',
  ],
  'not-an-export': ['The file is not the export of a model.', '该文件不是导出的模型。'],
  'export-format': [
    'This release reads exports of format {format}. Upgrade Tierwatch.',
    '当前版本只能读取格式 {format} 的导出文件。请升级 Tierwatch。',
  ],
  'export-damaged': ['The export is damaged[[: "{path}" {fault}]].', '导出文件已损坏[[：“{path}” {fault}]]。'],
  'export-altered': ['The file has changed since it was exported.', '该文件在导出后被改动过。'],
  'export-unusable': [
    'The export is damaged: its model gives no prediction.',
    '导出文件已损坏：其中的模型无法给出预测。',
  ],
  'model-too-slow': [
    'The model gave no answer in time. If it was imported, its file is damaged.',
    '模型未能及时给出结果。如果它是导入的，则其文件已损坏。',
  ],
  'preset-auto': [
    'Any task. Tries many recipes by cross-validation, and averages the best.',
    '适用于任何任务。用交叉验证比较多种方案，并对最好的几种取平均。',
  ],
  'preset-variety': ['A class, such as a variety or a species.', '预测类别，如品种或物种。'],
  'preset-disease': ['A class, such as healthy or diseased.', '预测类别，如健康或染病。'],
  'preset-freshness': [
    'Grades, from several indicators of which the worst decides.',
    '根据多项指标分级，以最差的一项为准。',
  ],
  'preset-quantity': ['A number, such as the share of protein.', '预测数值，如蛋白质含量。'],
  'json-not-spectrum': ['Spectrum {number} must be {id, x, y}.', '第 {number} 条光谱须写成 {id, x, y}。'],
  'json-not-list': [
    '{name:quote} of the spectrum {id:quote} must be a list of numbers.',
    '光谱{id:quote}的{name:quote}须为数值列表。',
  ],
  'json-not-number': [
    'Point {point} in {name:quote} of the spectrum {id:quote} is not a number.',
    '光谱{id:quote}的{name:quote}中，第 {point} 个点不是数值。',
  ],
  'json-lengths-differ': [
    'The spectrum {id:quote} has {x} points in "x" and {y} in "y".',
    '光谱{id:quote}的“x”有 {x} 个点，“y”却有 {y} 个。',
  ],
  'json-without-spectra': [
    'The JSON holds no spectra. Send {"spectra": [{"id": "a", "x": […], "y": […]}]}.',
    'JSON 中没有光谱。请发送 {"spectra": [{"id": "a", "x": […], "y": […]}]}。',
  ],
  'too-many-points': [
    'An answer may hold {most:count} points. Send fewer spectra, or a smaller region.',
    '一次最多返回 {most:count} 个数据点。请减少光谱数量，或缩小区域。',
  ],
  'bad-region': [
    'The region {region:quote} must be x,y,width,height in pixels, such as 0,0,20,10.',
    '区域{region:quote}须写成“x,y,宽,高”，单位为像素，如 0,0,20,10。',
  ],
  'field-not-file': [
    'The field {field:quote} is not a file.[[ Options go in the URL.]]',
    '字段{field:quote}不是文件。[[选项应写在 URL 中。]]',
  ],
} as const satisfies Sentences;
