const GIVES_AWAY = ' That gives the verdict away.';

/** The service's commonest sentences. Each `{}` stands for a figure or a name, and `$1` is the first. */
export const CHINESE_SENTENCES = {
  // Import
  'No sampling date (sampled_on) is recognised among {}. Map a column {}':
    '未找到抽样日期列。请在“列的含义”中指定，或在“仅用于此文件”中填写抽样日期。',
  'No column of results or verdicts is recognised among {}':
    '未找到检验结果或判定列。请在“列的含义”中指定，或在“仅用于此文件”中选择样品判定。',
  'All {} samples fail, so name their strategy: {}':
    '$1 个样品全部不合格。如合格样品未公布，请选“仅公布不合格”；如合格样品在另一批次中，请选“常规抽检”。',
  'There is no sample_id column, {}':
    '文件没有样品编号列，已按各样品的内容生成编号。重复导入相同的行不会新增样品，但改动过的行会成为新样品。',
  'No records were found on the sheet {}.': '工作表 $1 中没有记录。',
  "Each sheet's name was taken as the food of its samples. {}": '已将各工作表的名称作为其中样品的食品名称。',
  'This row was passed over as a heading or a note.': '该行被视为标题或备注，未读取。',
  "{} can't be read as a date. Write it as {}.": '无法将 $1 识别为日期。请写成 $2 的形式。',
  "{} can't be read. Write a number, {}": '无法识别 $1。请填写数值、“<0.005”、“未检出”、“阳性”或采样方案的各次计数。',
  "{} can't be read. Write a limit such as {}":
    '无法识别 $1。限量可写成“0.5”、“≥3.5”、“0.43~0.96”、“不得检出”或“n=5,c=2,m=10,M=100”。',
  '{} looks like a power of ten that lost its superscript. {}':
    '$1 像是丢失了上标的 10 的幂。请将 10⁴ 写成 10^4 或 1E4。',
  'The result has no value. {}': '该结果没有检测值。请填写检测值；如未检出，请填“未检出”。',
  "The value has no unit, but its limit is in {}. Give the value's unit.":
    '检测值没有单位，而限量的单位是 $1。请补充单位。',
  '{} is not a known unit. {}': '$1 不是已知的单位。请更正，或在设置中添加该写法。',
  '{} and {} measure different things. {}': '$1 与 $2 不是同类单位，无法换算。',
  'This sample has an earlier result for {}. The later one stands, {}':
    '该样品已有 $1 的结果。以后一条为准，除非前一条以其他名称判为不合格。',
  'The stated verdict is {} and stands, but {} would {} the limit {}. Check all three.':
    '以文件中的判定为准，但它与检测值 $2 和限量 $4 不符。请核对这三项。',
  // Forecast
  'There are no samples to plan from. {}': '没有可用于制定计划的样品。请导入含合格样品的记录，或上传候选清单。',
  [`Some of its values go with failing: {} of the {} samples that have them fail, which is {} of all failures.${GIVES_AWAY}`]:
    '部分取值与不合格同时出现：具有这些取值的 $2 个样品中有 $1 个不合格，占全部不合格样品的 $3。这会泄露判定结果。',
  [`A failure's number is above a pass's {} of the time.${GIVES_AWAY}`]:
    '在 $1 的情况下，不合格样品的数值高于合格样品。这会泄露判定结果。',
  [`A failure's number is below a pass's {} of the time.${GIVES_AWAY}`]:
    '在 $1 的情况下，不合格样品的数值低于合格样品。这会泄露判定结果。',
  [`It is recorded for {} of failures and {} of passes.${GIVES_AWAY}`]:
    '不合格样品中有 $1 填写了此项，合格样品中为 $2。这会泄露判定结果。',
  'The forecast uses the {} attributes that are most often recorded.': '预测只使用填写最全的 $1 个属性。',
  // Spectral models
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
};
