import { useLanguage } from './language.ts';

const GIVES_AWAY = ' That gives the verdict away.';

/** The service's commonest notes, which have no code. Each `{}` stands for a figure or a name, and `$1` is the first. */
const CHINESE = Object.entries({
  [`Some of its values go with failing: {} of the {} samples that have them fail, which is {} of all failures.${GIVES_AWAY}`]:
    '部分取值与不合格同时出现：具有这些取值的 $2 个样品中有 $1 个不合格，占全部不合格样品的 $3。这会泄露判定结果。',
  [`A failure's number is above a pass's {} of the time.${GIVES_AWAY}`]:
    '在 $1 的情况下，不合格样品的数值高于合格样品。这会泄露判定结果。',
  [`A failure's number is below a pass's {} of the time.${GIVES_AWAY}`]:
    '在 $1 的情况下，不合格样品的数值低于合格样品。这会泄露判定结果。',
  [`It is recorded for {} of failures and {} of passes.${GIVES_AWAY}`]:
    '不合格样品中有 $1 填写了此项，合格样品中为 $2。这会泄露判定结果。',
  'The forecast uses the {} attributes that are most often recorded.': '预测只使用填写最全的 $1 个属性。',
  'Rows with a blank target were left out: {}.': '已略去参考值为空的 $1 行。',
  'Only the split "test" is held out. Rows marked {} were trained on.':
    '只有标记为 test 的行留作测试，标记为 $1 的行已用于训练。',
  'Few rows were judged ({}), so the figures are rough.': '参与评估的光谱较少（$1 条），各项指标仅供粗略参考。',
  'Only test rows have {}, so the model never answers that.': '$1 只出现在测试行中，模型不会给出该结果。',
  '{} of the {} judged spectra are unlike the training spectra. Train on spectra like them too.':
    '参与评估的 $2 条光谱中有 $1 条与训练光谱差异较大，请补充同类光谱后再训练。',
  'An RPD below {} is too weak for screening.': 'RPD 低于 $1，不足以用于筛查。',
  'Settings were chosen on about {} of the rows. Bands are selected on at most {}, and a kernel model learns from at most {}.':
    '参数依据约 $1 行选定。波段选择最多使用 $2 行，核模型最多使用 $3 行。',
  'Test rows that repeat a training spectrum or share its group flatter the figures: there are {}.':
    '有 $1 个测试行与训练光谱重复或同组，指标会偏于乐观。',
  'Many neighbouring rows look like scans of one sample, and were kept in one fold. A group column can say which are.':
    '许多相邻行像是同一样品的重复扫描，已划入同一折。可用 group 列明确分组。',
  'Cross-validation cannot judge a class that comes from one group: {}.': '交叉验证无法评估只来自一个分组的类别：$1。',
}).map(([english, chinese]) => {
  const pattern = english.replace(/[.()]/g, '\\$&').replaceAll('{}', '(.+?)');
  return { pattern: new RegExp(`^${pattern}$`), chinese };
});

/** A sentence of the service's: in Chinese if the reader wants that and it is known here, and otherwise as it came. */
export function Sentence({ children: english }: { children: string }) {
  const known = useLanguage() === 'zh' && CHINESE.find(({ pattern }) => pattern.test(english));
  return known ? english.replace(known.pattern, known.chinese) : <span lang="en">{english}</span>;
}
