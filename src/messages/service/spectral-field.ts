import type { Sentences } from '../template.ts';

/** Models in use: authenticity, transfer, and doubts about a prediction. */
export const spectralField = {
  'other-axis-unit': [
    'The spectrum {id:quote} is in {unit}, but the model is in {wanted}. Use a model for that instrument.',
    '光谱{id:quote}的横轴单位是 {unit}，而模型的是 {wanted}。请使用该仪器对应的模型。',
  ],
  'likely-other-axis-unit': [
    'The spectrum {id:quote} seems to be in {unit} and the model in {wanted}, and no spectrum is like those that it learned from. Use a model for that instrument.',
    '光谱{id:quote}的横轴单位像是 {unit}，模型的像是 {wanted}，且所有光谱都与模型学习过的差异较大。请使用该仪器对应的模型。',
  ],
  'target-units-differ': [
    'The target {name:quote} has values in {units:and}. Give them all in one unit.',
    '参考值列{name:quote}混用了 {units:and}。请统一单位。',
  ],
  'class-missed': [
    'The model finds only {found} of the {count} samples of {label:quote}. Do not rely on it for those.',
    '在 {count} 个{label:quote}样品中，模型只识别出 {found} 个。请勿用它识别此类样品。',
  ],
  'grade-missed': [
    'The model finds only {found} of the {count} samples of grade {label}. Do not rely on it for those.',
    '在 {count} 个 {label} 级样品中，模型只识别出 {found} 个。请勿用它识别该等级。',
  ],
  'widened-by-batch': [
    'As a whole, these spectra differ from those that the model learned from, so their intervals are wider.',
    '这批光谱整体上与模型学习过的光谱不同，预测区间已加宽。',
  ],
  'withheld-by-batch': [
    'As a whole, these spectra differ so much from those that the model learned from that no interval is given. Send some of the samples to the laboratory, and update the model.',
    '这批光谱整体上与模型学习过的光谱差异很大，因此不给出预测区间。请将部分样品送检，再更新模型。',
  ],
  'widened-by-laboratory': [
    'The laboratory’s results show that the model has drifted, so its intervals are wider. Update the model.',
    '实验室结果表明模型已漂移，预测区间已加宽。请更新模型。',
  ],
  'withheld-by-laboratory': [
    'The laboratory’s results show that the model has drifted so far that no interval is given. Update the model.',
    '实验室结果表明模型已严重漂移，因此不给出预测区间。请更新模型。',
  ],
  'only-for-authenticity': [
    '[["genuine" and "falseAlarms"|These settings]] are only for the task authenticity.',
    '[[genuine 和 falseAlarms |这些设置]]只用于真实性鉴别任务。',
  ],
  'authenticity-takes-no-recipe': [
    'Authenticity has one method. Give no preset, recipe or indicators.',
    '真实性鉴别只有一种方法，请勿指定预设、方案或指标。',
  ],
  'too-few-genuine': [
    'Authenticity needs at least {fewest} genuine spectra that are not marked test, and has {count}.',
    '真实性鉴别至少需要 {fewest} 条未标记为 test 的正品光谱，现有 {count} 条。',
  ],
  'name-the-genuine': [
    'Say which class is genuine[[, with "genuine"]]. The training rows have {classes:quote}.',
    '请[[用 genuine ]]指明哪个类别是正品。训练行的类别有：{classes:quote}。',
  ],
  'no-classes': [
    'The training rows have no classes. Name no genuine class, and all of them count as genuine.',
    '训练行没有类别。不指定正品类别时，所有训练行都视为正品。',
  ],
  'all-classes-genuine': [
    'All training rows were learnt as genuine, whatever their {name:quote}. If only one class is, name it and train again.',
    '所有训练行都被当作正品学习，未区分{name:quote}。如果只有一个类别是正品，请指明后重新训练。',
  ],
  'simca-on-spectra': [
    'The model is DD-SIMCA with {components} components.',
    '模型为 DD-SIMCA，含 {components} 个主成分。',
  ],
  'simca-on-derivative': [
    'The model is DD-SIMCA with {components} components, on the first derivative.',
    '模型为基于一阶导数的 DD-SIMCA，含 {components} 个主成分。',
  ],
  'no-others-judged': [
    'No adulterated or foreign sample was judged, so how many the model would catch is not known.',
    '没有掺假或其他类样品参与评估，因此尚不知道模型能检出多少。',
  ],
  'judged-on-genuine-folds': [
    'No genuine row is marked test. The share accepted comes from repeating the whole training without each fold in turn.',
    '没有正品行标记为 test。正品接受率来自依次留出每一折后重复的完整训练。',
  ],
  'judged-on-standards': [
    'The figures come from leaving out some standards in turn. They guided the choice of method, so they flatter a little.',
    '各项指标来自轮流留出部分标样的交叉验证。它们参与了方法的选择，因此略偏乐观。',
  ],
  'transfer-needs-dataset': [
    'This needs the dataset that the model learned from. It has been deleted, or the model was imported.',
    '此操作需要模型的训练数据集，但该数据集已删除，或模型是导入的。',
  ],
  'too-few-standards': [
    'A transfer needs at least {fewest} standards, and has {count}. Each needs the id of a training row, or a value for {names:quote}.',
    '模型转移至少需要 {fewest} 个标样，现有 {count} 个。每个标样须使用训练行的编号，或带有{names:quote}的参考值。',
  ],
  'too-few-references': [
    'The model’s own dataset is not here, so a transfer needs at least {fewest} standards with a value for {names:quote}. It has {count}.',
    '模型的训练数据集不在此处，因此模型转移至少需要 {fewest} 个带有{names:quote}参考值的标样，现有 {count} 个。',
  ],
  'too-few-pairs': [
    'A transfer of authenticity needs at least {fewest} standards with the ids of training rows, and has {count}.',
    '转移真实性模型至少需要 {fewest} 个使用训练行编号的标样，现有 {count} 个。',
  ],
  'standards-left-out': [
    'Spectra with neither a training row’s id nor a reference value were left out: {count}, such as {example:quote}.',
    '已略去 {count} 条既没有训练行编号、也没有参考值的光谱，如{example:quote}。',
  ],
  'transfer-without-dataset': [
    'The model’s own dataset is not here, so only its bias and slope could be corrected.',
    '模型的训练数据集不在此处，因此只能校正偏差和斜率。',
  ],
  'transfer-narrowed': [
    'The standards cover only {from} to {to}, so the model was trained again on that range.',
    '标样只覆盖 {from} 至 {to}，因此模型已在该范围内重新训练。',
  ],
  'count-of-samples': [
    'The count must be from 1 to {most}, the number of samples to pick from. It is {count}.',
    '挑选数量须在 1 至 {most}（可选的样品数）之间，现为 {count}。',
  ],
  'standards-alike': [
    'The standards are not spread over the training samples, so the intervals were widened. The suggested standards would do better.',
    '标样未能覆盖训练样品的变化范围，因此预测区间已加宽。改用推荐的标样效果会更好。',
  ],
} as const satisfies Sentences;
