import type { Sentences } from '../template.ts';

export const generations = {
  'no-such-generation': ['There is no generation {number}.', '没有第 {number} 代模型。'],
  'generation-removed': [
    'Only the report of generation {number} is kept: it was replaced on the day that it was trained. Use a later one.',
    '第 {number} 代模型仅保留了报告：它在训练当天即被取代。请使用其后的模型。',
  ],
  'generation-data-withdrawn': [
    'The samples that generation {generation} learned from have been withdrawn.',
    '第 {generation} 代模型所学习的样品已被撤回。',
  ],
  'no-generation': [
    'This program has no generation yet. [[Post|Import]] records, and train one.',
    '该监测项目还没有模型版本。请先导入记录，再训练。',
  ],
  'no-tree': [
    'There is no tree {tree}: the generation has {trees}, counted from 0.',
    '没有第 {tree} 棵树：该版本共有 {trees} 棵，从 0 开始计数。',
  ],
  'too-few-samples': [
    'Training needs {fewest} samples, and the program has {samples}.',
    '训练需要 {fewest} 个样品，而该监测项目只有 {samples} 个。',
  ],
  'training-not-due': ['An automatic training is no longer due.', '已不再需要自动训练。'],
  'generation-stays': ['The active generation stays.', '当前启用的版本保持不变。'],
  'export-differs': [
    'The ONNX export differs from the trainer by {difference}.',
    '导出的 ONNX 模型与训练结果相差 {difference}。',
  ],
  'scores-not-numbers': ['The new model gave scores that are not numbers.', '新模型给出的评分不是数值。'],
  'model-misfits': [
    'The new model is too far from its labels: RMSE {rmse}, and {most} is the limit. Try more trees or a higher learning rate.',
    '新模型与公式评分相差过大：RMSE 为 {rmse}，上限为 {most}。请增加树的数量，或提高学习率。',
  ],
  'training-asked-for': ['It was asked for.', '手动发起训练。'],
  'corrections-changed': ['The corrections changed.', '修正有变动。'],
  'enough-data': ['There is enough data for a first generation.', '数据已足够训练第一代模型。'],
  'batch-withdrawn': ['A batch was withdrawn.', '有批次被撤回。'],
  'rules-changed': ['The settings or limits changed.', '设置或限量有变动。'],
  'data-grew': ['The data grew by a tenth.', '数据增加了一成。'],
  'week-passed': ['The data changed, and a week has passed.', '数据有变动，且已过一周。'],
  'no-forecast': [
    'Generation {generation} has no forecast. Train a new generation.',
    '第 {generation} 代模型没有预测模型。请训练新版本。',
  ],
} as const satisfies Sentences;
